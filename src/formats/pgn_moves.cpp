#include "formats/pgn_moves.hpp"

#include "formats/byte_masks.hpp"

#include <string_view>

namespace kfactor::pgn {
namespace {

/// A bit for each of 64 bytes.
struct Block {
    std::uint64_t opens = 0;
    std::uint64_t closes = 0;
    std::uint64_t marks = 0;
    std::uint64_t breaks = 0;
};

Block classify(const char* at) {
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

} // namespace

Stop skip_moves(const char*& at, const char* end, Moves& moves) {
    const char* position = at;
    std::size_t line = moves.line;
    std::uint64_t in_comment = moves.in_comment ? 1 : 0;
    const auto stop = [&](Stop reason, const Block& block, int offset) {
        at = position + offset;
        const std::uint64_t passed =
            offset == 64 ? block.breaks : block.breaks & ((std::uint64_t{1} << offset) - 1);
        moves = {line + std::popcount(passed), reason == Stop::swallowed_game};
        return reason;
    };
    for (; position < end; position += 64) {
        const Block block = classify(position);
        // Comments do not nest, so they behave like the carry of an addition: "{" makes one, "}"
        // ends it, and every other byte passes it on.
        const std::uint64_t inside =
            (~block.closes + block.opens + in_comment) ^ ~block.closes ^ block.opens;
        const int first_mark = std::countr_zero(block.marks & ~inside);

        for (std::uint64_t starts =
                 block.breaks & inside & (block.marks >> 1 | std::uint64_t{1} << 63);
             starts != 0; starts &= starts - 1) {
            const int start = std::countr_zero(starts) + 1;
            if (start <= first_mark && std::string_view(position + start, 8) == "[Event \"") {
                return stop(Stop::swallowed_game, block, start);
            }
        }
        if (first_mark < 64) {
            return stop(Stop::mark, block, first_mark);
        }
        line += std::popcount(block.breaks);
        in_comment = (block.opens | (inside & ~block.closes)) >> 63;
    }
    at = position;
    moves = {line, in_comment != 0};
    return Stop::end_of_data;
}

} // namespace kfactor::pgn
