#pragma once

#include "kfactor/model/game.hpp"

#include <optional>
#include <vector>

namespace kfactor {

/// The range of a rating that is accepted as input.
inline constexpr double lowest_rating = 1;
inline constexpr double highest_rating = 5000;

/// A game that an unrated player keeps towards a first rating.
struct QualifyingGame {
    Date period;
    int opponent = 0;
    Score score = Score::loss;
};

/// What is known of a player. A system reads the members that its rules need.
struct Player {
    std::optional<double> rating; ///< None if unrated.
    std::optional<double> k;      ///< None to let the rules choose.
    std::optional<double> floor;
    std::optional<double> ceiling;
    std::optional<double> peak; ///< Highest published rating.
    std::optional<int> games;   ///< Earlier rated games; none for an established player.
    std::optional<int> birth_year;

    std::vector<QualifyingGame> qualifying;
    bool had_first_event = false;
};

} // namespace kfactor
