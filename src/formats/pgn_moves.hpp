#pragma once

#include <cstddef>
#include <cstdint>

namespace kfactor::pgn {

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
Stop skip_moves(const char*& at, const char* end, Moves& moves);

} // namespace kfactor::pgn
