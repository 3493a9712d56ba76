#pragma once

#include "pool/games_by_spelling.hpp"
#include "pool/replay.hpp"

#include <array>

namespace kfactor::detail {

/// Sums over games of how far the ratings before each were from its result.
struct PredictionError {
    double games = 0;
    double log_loss = 0;
    double brier = 0;
};

/// Sums over the games whose favourite had a chance within one tenth.
struct Tenth {
    double games = 0;
    double expected = 0;
    double scored = 0;
};

/// One replay, judged in two parts.
struct Predictions {
    PredictionError early;
    PredictionError late;
    std::array<Tenth, 5> late_tenths; ///< From an even chance upwards.
    double home_shortfall = 0; ///< The points of advantage that the early hosts' results call for.
};

Predictions predictions_of(const PlayerPool& pool, const ReplayRules& rules,
                           std::size_t early_games);

} // namespace kfactor::detail
