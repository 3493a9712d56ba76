#pragma once

#include "systems/system.hpp"

#include <cmath>
#include <span>

namespace kfactor::detail {

/// Sums over the rows that count.
struct CountedSums {
    int games = 0;
    int half_points = 0;
    double opponents = 0;
    double expected = 0;
};

inline double points(const CountedSums& total) {
    return total.half_points / 2.0;
}

/// The rating to take for an unknown opponent: as stated, or else like the others, since a Swiss
/// pairs players of like scores, or else the player's own.
template <class Games>
std::optional<double> assumed_opponent(const Games& games, std::optional<double> own,
                                       const Tuning& tuning) {
    double sum = 0;
    int rated = 0;
    for (const Game& game : games) {
        sum += game.against.unpaired ? 0 : game.opponent.value_or(0);
        rated += game.opponent && !game.against.unpaired ? 1 : 0;
    }
    if (tuning.assumed_opponent) {
        return tuning.assumed_opponent;
    }
    return rated > 0 ? std::round(sum / rated) : own;
}

inline CountedSums tally(std::span<const GameRow> rows) {
    CountedSums total;
    for (const GameRow& row : rows) {
        if (row.counted) {
            ++total.games;
            total.half_points += half_points(row.game.score);
            total.opponents += *row.game.opponent;
            total.expected += row.expected.value_or(0);
        }
    }
    return total;
}

} // namespace kfactor::detail
