#pragma once

namespace kfactor::detail {

/// Starts to fetch the memory into the cache.
inline void prefetch(const void* address) {
    __builtin_prefetch(address);
    asm volatile(""); // or g++ takes a function that only prefetches for idle, and drops its calls
}

} // namespace kfactor::detail
