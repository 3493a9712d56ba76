#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Comparing sixteen bytes at once.
namespace kfactor::detail {

using Bytes = signed char __attribute__((vector_size(16)));

inline Bytes load_bytes(const char* from) {
    Bytes bytes;
    std::memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

/// A bit for each byte for which the comparison held, the first byte lowest.
template <class Comparison>
std::uint64_t mask_of(Comparison held) {
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(held)));
#else
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t halves[2];
    std::memcpy(halves, &held, sizeof halves);
    const auto gather = [](std::uint64_t half) {
        return (half & 0x8040201008040201) * 0x0101010101010101 >> 56;
    };
    return gather(halves[0]) | gather(halves[1]) << 8;
#endif
}

} // namespace kfactor::detail
