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

/// Chess.com's word for how one side fared, such as "checkmated" or "agreed".
std::optional<Score> parse_chesscom_result(std::string_view word);

/// The one-letter code of a TRF, in lower case; no letter is a game still to play.
std::optional<OwnResult> parse_trf_result(std::string_view code);

/// The letter of a US Chess crosstable.
std::optional<OwnResult> parse_uschess_result(char letter);

/// A result in a crosstable, where "+" and "-" are forfeits and "x" is a half point.
std::optional<OwnResult> parse_table_result(std::string_view text);

inline constexpr PairResult double_forfeit{Score::loss, Score::loss, Status::forfeit};

inline constexpr PairResult still_to_play{.status = Status::pending};

constexpr PairResult played(Score white) {
    return {white, opposite(white)};
}

/// The result of a game for both sides: "1-0", "½-½", "+:-", "1-0F", "*", white's score alone, or
/// a word such as "black" or "draw". "0-0" is a double forfeit, and nothing is no result yet.
std::optional<PairResult> parse_pair_result(std::string_view text);

/// Whether it is a result of that kind which names both sides' points, as "1-0" does.
bool is_board_notation(std::string_view text);

/// The text with "-" for every kind of dash and for a colon, and with plain digits.
std::string with_plain_dashes(std::string_view text);

/// The text before a closing ½. That is byte BD in Western code pages, so a wrong guess of the
/// page turns it into what the others have there.
std::optional<std::string_view> before_half(std::string_view text);

/// The spelling that read_own_result reads back.
std::string spell(OwnResult result);

} // namespace kfactor::detail
