#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/tournament.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

// Every spelling of a result lives here.
namespace kfactor::detail {

/// One player's result.
struct OwnResult {
    Score score = Score::loss;
    Status status = Status::played;

    bool operator==(const OwnResult&) const = default;
};

/// 1, ½ or 0 in any spelling made of numbers or "=".
std::optional<Score> parse_score(std::string_view text);

/// A result as a player would write their own: a score, a word, "1F", "bye" or "?".
Result<OwnResult> read_own_result(std::string_view text);

/// The one-letter code of a TRF, in lower case; no letter is a game still to play.
std::optional<OwnResult> parse_trf_result(std::string_view code);

/// The letter of a US Chess crosstable.
std::optional<OwnResult> parse_uschess_result(char letter);

/// A result in a crosstable, where "+" and "-" are forfeits and "x" is a half point.
std::optional<OwnResult> parse_table_result(std::string_view text);

inline constexpr PairResult double_forfeit{Score::loss, Score::loss, Status::forfeit};

/// The result of a game for both sides: "1-0", "½-½", "+:-", "1-0F", "*", white's score alone, or
/// a word such as "black" or "draw". "0-0" is a double forfeit, and nothing is no result yet.
std::optional<PairResult> parse_pair_result(std::string_view text);

/// A number of points or goals, such as "3", "2.5" or "2½".
std::optional<double> parse_points(std::string_view text);

/// Two such numbers, as in "2-1" or "3:3".
std::optional<std::pair<double, double>> parse_match_score(std::string_view text);

/// Whether the text is what a spreadsheet makes of a score such as 1:0 or 2-1.
bool became_time_or_date(std::string_view text);

/// The spelling that read_own_result reads back.
std::string spell(OwnResult result);

} // namespace kfactor::detail
