#pragma once

#include "pool/gathering.hpp"
#include "pool/replay.hpp"

namespace kfactor::detail {

/// How far the ratings before each game were from its result, on average.
struct PredictionError {
    double log_loss = 0;
    double brier = 0;
};

PredictionError prediction_error(const PlayerPool& pool, const ReplayRules& rules);

} // namespace kfactor::detail
