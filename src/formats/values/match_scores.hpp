#pragma once

#include "formats/values/results.hpp"

#include <optional>
#include <string_view>

// Results as other games than chess write them.
namespace kfactor::detail {

/// A number of points or goals, such as "3", "2.5" or "2½".
std::optional<double> parse_points(std::string_view text);

/// The first side's result in "2-1", "3:3 (1:0)", or sets such as "11-9 5-11 7-11" and
/// "7-6(5), 6-3".
std::optional<Score> parse_match_result(std::string_view text);

/// By how much the first side leads in such a result: in points or, if it has several, in sets.
std::optional<double> parse_match_lead(std::string_view text);

/// Whether it is such a result, and none that chess could have.
bool is_match_score(std::string_view text);

/// "B+R", "W+3.5", "Black+Time". "B+F" is a forfeit.
std::optional<PairResult> parse_go_result(std::string_view text);

/// "tie", "tie (bothbad)", "remise", "jigo".
bool is_tie_word(std::string_view text);

/// "W/O", "forfeit", "kampflos": somebody won without playing.
bool is_walkover(std::string_view text);

/// Such a word alone, which names no winner, or after a score: "3-0 (w/o)".
std::optional<PairResult> parse_walkover(std::string_view text);

/// "no result", "cancelled": nobody won.
bool is_called_off(std::string_view text);

/// Whether text that is no result is what a spreadsheet makes of a score such as 1:0 or 2-1.
bool became_time_or_date(std::string_view text);

} // namespace kfactor::detail
