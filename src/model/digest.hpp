#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

// A hash that stands in for a text. The library's has only 32 bits in WebAssembly.
namespace kfactor::detail {

inline std::uint64_t digest(std::uint64_t before, std::uint64_t word) {
    const std::uint64_t mixed = (before + 1) * 0xBF58476D1CE4E5B9 + word;
    const std::uint64_t spread = (mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15;
    return spread ^ spread >> 29;
}

inline std::uint64_t digest(std::uint64_t before, std::string_view text) {
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, &text.front(), sizeof word);
        before = digest(before, word);
    }
    std::uint64_t rest = 1;
    for (const char byte : text) {
        rest = rest << 8 | static_cast<unsigned char>(byte);
    }
    return digest(before, rest);
}

} // namespace kfactor::detail
