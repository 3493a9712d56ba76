#pragma once

#include "formats/pgn/byte_masks.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

// Finding the bytes that matter in PGN, a bit for each. The scanner's logic is the same whichever
// of these supplies the bits.
namespace kfactor::detail::pgn {

/// How far ahead of the scan the file is fetched from memory.
inline constexpr std::size_t bytes_ahead = 2048;

/// 64 bytes of moves.
struct Block {
    std::uint64_t opens = 0;  ///< "{"
    std::uint64_t closes = 0; ///< "}"
    std::uint64_t marks = 0;  ///< "[", ";" and "%"
    std::uint64_t breaks = 0;
};

struct AnyProcessor {
    static Block classify(const char* at) {
        Block block;
#pragma GCC unroll 4
        for (int offset = 0; offset < 64; offset += 16) {
            const Bytes bytes = load_bytes(at + offset);
            block.opens |= mask_of(bytes == '{') << offset;
            block.closes |= mask_of(bytes == '}') << offset;
            block.marks |= mask_of((bytes == '[') | (bytes == ';') | (bytes == '%')) << offset;
            block.breaks |= mask_of(bytes == '\n') << offset;
        }
        return block;
    }

    /// Quotes, backslashes and all that is not printable ASCII, among 32 bytes.
    static std::uint64_t tag_stops(const char* at) {
        const auto stops = [](Bytes bytes) {
            return mask_of((bytes == '"') | (bytes == '\\') | (bytes < ' '));
        };
        return stops(load_bytes(at)) | stops(load_bytes(at + 16)) << 16;
    }

    /// Those of 32 bytes that differ.
    static std::uint32_t differences(const char* one, const char* other) {
        return static_cast<std::uint32_t>(mask_of(load_bytes(one) != load_bytes(other)) |
                                          mask_of(load_bytes(one + 16) != load_bytes(other + 16))
                                              << 16);
    }
};

#ifdef __x86_64__
#define KFACTOR_AVX2 __attribute__((target("avx2,bmi,popcnt")))

struct Avx2 {
    using Wide = signed char __attribute__((vector_size(32)));

    static bool available() {
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
    }

    KFACTOR_AVX2 static Block classify(const char* at) {
        const Wide low = load(at);
        const Wide high = load(at + 32);
        return {bits(low == '{') | bits(high == '{') << 32,
                bits(low == '}') | bits(high == '}') << 32,
                bits((low == '[') | (low == ';') | (low == '%')) |
                    bits((high == '[') | (high == ';') | (high == '%')) << 32,
                bits(low == '\n') | bits(high == '\n') << 32};
    }

    KFACTOR_AVX2 static std::uint64_t tag_stops(const char* at) {
        const Wide bytes = load(at);
        return bits((bytes == '"') | (bytes == '\\') | (bytes < ' '));
    }

    KFACTOR_AVX2 static std::uint32_t differences(const char* one, const char* other) {
        return static_cast<std::uint32_t>(~bits(load(one) == load(other)));
    }

private:
    KFACTOR_AVX2 static Wide load(const char* at) {
        return reinterpret_cast<Wide>(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(at)));
    }

    template <class Comparison>
    KFACTOR_AVX2 static std::uint64_t bits(Comparison held) {
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(held)));
    }
};
#endif

} // namespace kfactor::detail::pgn
