#include "pool/tune.hpp"

#include <algorithm>
#include <cmath>

namespace kfactor::detail {

PredictionError prediction_error(const PlayerPool& pool, const ReplayRules& rules) {
    const auto count = static_cast<double>(pool.games.size());
    PredictionError error;
    Replay replay(rules, pool.directory, [&](const PoolGame& game, const Step& step) {
        const double expected = std::clamp(step.expected, 1e-9, 1 - 1e-9);
        const double score = points(game.result().white);
        error.log_loss -=
            (score * std::log(expected) + (1 - score) * std::log(1 - expected)) / count;
        error.brier += (score - expected) * (score - expected) / count;
    });
    replay.play(pool.games);
    replay.finish();
    return error;
}

} // namespace kfactor::detail
