#pragma once

#include "formats/pgn/bytes.hpp"

#include <string_view>

namespace kfactor::detail::pgn {

/// The state of a scan through moves and brace comments.
struct Moves {
    std::size_t line = 1;
    bool in_comment = false;
};

enum class Stop : std::uint8_t {
    end_of_data,
    mark,          ///< At a "[", ";" or "%" outside comments.
    swallowed_game ///< At the start of a line inside a comment that reads like a game's first.
};

/// Moves `at` forward to the next stop. It may pass `end` by up to 63 bytes, and reads up to 72
/// bytes beyond `end`.
template <class Processor>
Stop skip_moves(const char*& at, const char* end, Moves& moves) {
    const char* position = at;
    std::size_t line = moves.line;
    std::uint64_t in_comment = moves.in_comment ? 1 : 0;
    const auto stop = [&](Stop reason, std::uint64_t breaks, int offset) {
        at = position + offset;
        const std::uint64_t passed =
            offset == 64 ? breaks : breaks & ((std::uint64_t{1} << offset) - 1);
        moves = {line + std::popcount(passed), reason == Stop::swallowed_game};
        return reason;
    };
    for (; position < end; position += 64) {
        __builtin_prefetch(position + bytes_ahead);
        const Block block = Processor::classify(position);
        // Comments do not nest, so they behave like the carry of an addition: "{" makes one, "}"
        // ends it, and every other byte passes it on.
        const std::uint64_t inside =
            (~block.closes + block.opens + in_comment) ^ ~block.closes ^ block.opens;
        const std::uint64_t marks = block.marks & ~inside;
        if ((marks | block.breaks) != 0) {
            const int first_mark = std::countr_zero(marks);
            for (std::uint64_t starts =
                     block.breaks & inside & (block.marks >> 1 | std::uint64_t{1} << 63);
                 starts != 0; starts &= starts - 1) {
                const int start = std::countr_zero(starts) + 1;
                if (start <= first_mark && std::memcmp(position + start, "[Event \"", 8) == 0) {
                    return stop(Stop::swallowed_game, block.breaks, start);
                }
            }
            if (marks != 0) {
                return stop(Stop::mark, block.breaks, first_mark);
            }
            line += std::popcount(block.breaks);
        }
        in_comment = (block.opens | (inside & ~block.closes)) >> 63;
    }
    at = position;
    moves = {line, in_comment != 0};
    return Stop::end_of_data;
}

} // namespace kfactor::detail::pgn
