#pragma once

#include "systems/system.hpp"

#include <optional>
#include <span>

// The German Chess Federation's Wertungsordnung, as from 8 June 2026.
namespace kfactor::detail::dwz {

inline constexpr double lowest = 1100;
inline constexpr std::size_t games_for_performance = 5;

struct Encounter {
    double opponent = 0;
    Score score = Score::loss;
};

double expectation(double lead);

/// `age` is none for a player taken to be over 25.
double k_for(double rating, int index, std::optional<double> age, bool below_expectation);

/// The rating at which the score is as expected; none without a point.
std::optional<double> performance_of(std::span<const Encounter> games);

double first_rating(double performance);

/// Gives the newcomers their first ratings, and then puts whoever played far above their rating at
/// their performance.
void weigh(std::span<Player> players, std::span<const Pairing> pairings);

} // namespace kfactor::detail::dwz
