#include "pool/tune.hpp"

#include "systems/logistic.hpp"

#include <algorithm>
#include <cmath>

namespace kfactor::detail {
namespace {

void add_error(const Move& move, double weight, PredictionError& error) {
    const double expected = std::clamp(move.expected, 1e-9, 1 - 1e-9);
    const double score = move.points;
    error.games += weight;
    error.log_loss -= weight * ((score > 0 ? score * std::log(expected) : 0) +
                                (score < 1 ? (1 - score) * std::log(1 - expected) : 0));
    error.brier += weight * (score - expected) * (score - expected);
}

/// As the favourite sees it.
void add_to_tenth(const Move& move, double weight, std::array<Tenth, 5>& tenths) {
    const bool favoured = move.expected >= 0.5;
    const double expected = favoured ? move.expected : 1 - move.expected;
    Tenth& tenth = tenths[expected < 1 ? static_cast<std::size_t>((expected - 0.5) * 10) % 5 : 4];
    tenth.games += weight;
    tenth.expected += weight * expected;
    // With equal ratings nobody is the favourite.
    const double points = expected == 0.5 ? 0.5 : move.points;
    tenth.scored += weight * (favoured ? points : 1 - points);
}

} // namespace

Predictions predictions_of(const PlayerPool& pool, const ReplayRules& rules,
                           std::size_t early_games) {
    Predictions found;
    std::size_t seen = 0;
    double surplus = 0;
    double spread = 0;
    Replay replay(rules, pool.directory, [&](const PoolGame& game, std::span<const Move> moves) {
        const bool is_early = seen++ < early_games;
        const bool two_sides = moves.back().side == 1;
        const std::span<const Move> judged = two_sides ? moves.first(1) : moves;
        for (const Move& move : judged) {
            const double weight = 1 / static_cast<double>(judged.size());
            add_error(move, weight, is_early ? found.early : found.late);
            if (!is_early) {
                add_to_tenth(move, weight, found.late_tenths);
            }
        }
        if (is_early && two_sides && game.sides_known != 0 && game.neutral == 0) {
            surplus += moves.front().points - moves.front().expected;
            spread += moves.front().expected * (1 - moves.front().expected);
        }
    });
    replay.play(pool.games);
    replay.finish();
    // One step of Newton's method on the log loss.
    found.home_shortfall = spread > 0 ? surplus / (spread * logistic_q) : 0;
    return found;
}

} // namespace kfactor::detail
