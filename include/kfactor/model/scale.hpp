#pragma once

#include "kfactor/model/player.hpp"

namespace kfactor {

/// What a system's numbers mean. The defaults are those of chess.
struct Scale {
    double lowest = lowest_rating;
    double highest = highest_rating;
    double lowest_deviation = 1;
    int decimals = 0;    ///< As a list shows a rating.
    bool grades = false; ///< Go's "5k", "2d" and "1p" stand for ratings.

    bool zero_is_unrated() const { return lowest > 0; }
    bool holds(double rating) const { return rating >= lowest && rating <= highest; }
    /// The same with room for any rating, zero too.
    Scale widened() const { return {-1e9, 1e9, lowest_deviation, decimals, grades}; }
    bool operator==(const Scale&) const = default;
};

} // namespace kfactor
