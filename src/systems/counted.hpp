#pragma once

#include "kfactor/systems/system.hpp"

#include <span>

namespace kfactor::detail {

/// Sums over the rows that count.
struct Tally {
    int games = 0;
    int half_points = 0;
    double opponents = 0;
    double expected = 0;
};

inline double points(const Tally& total) {
    return total.half_points / 2.0;
}

inline Tally tally(std::span<const GameRow> rows) {
    Tally total;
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
