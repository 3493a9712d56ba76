#pragma once

#include "formats/tables/reading.hpp"
#include "formats/values/results.hpp"

#include <optional>
#include <string>

// Who won a row's game, under a reading.
namespace kfactor::detail {

/// Equal for result words that differ only in case, spacing or the spelling of a number.
std::string word_key(std::string_view text);

/// A number or one letter, which means only what its column's words say.
bool is_short_word(std::string_view text);

std::optional<PairResult> meaning_of_word(const Outcome& outcome, std::string_view text);

/// The first side's result, if the text names one of the two sides: "white", "left", "Player 2".
std::optional<Score> parse_side_word(const Reading& reading, std::string_view text);

/// Whether the black side's column stands to the left of the white one's.
bool is_black_first(const Reading& reading);

/// Whether the guests' column stands to the left of the hosts'.
bool is_away_first(const Reading& reading);

/// What one outcome says; nothing if its cell cannot be read. An empty one is a game still to play.
std::optional<PairResult> read_outcome(const Reading& reading, const Outcome& outcome,
                                       RowCells cells);

/// What all of them say, for the first side and the second.
std::optional<PairResult> result_in(const Reading& reading, RowCells cells);

/// The outcome's cell, or its two scores, in quotes.
std::string quoted_outcome(const Reading& reading, const Outcome& outcome, RowCells cells);

/// Why `read_outcome` gave nothing.
std::string complaint_about(const Reading& reading, const Outcome& outcome, RowCells cells);

/// Anything but "no" and its like.
bool is_marked(std::string_view cell);

/// The first side's, where a column says it.
Colour own_colour(const Reading& reading, RowCells cells);

inline bool has_winner(const std::optional<PairResult>& result) {
    return result && result->status == Status::played && result->white != result->black;
}

} // namespace kfactor::detail
