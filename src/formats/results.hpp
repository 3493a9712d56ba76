#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/game.hpp"

#include <optional>
#include <string>
#include <string_view>

// Every spelling of a result lives here.
namespace kfactor {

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

/// The spelling that read_own_result reads back.
std::string spell(OwnResult result);

} // namespace kfactor
