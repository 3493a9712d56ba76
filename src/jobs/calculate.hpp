#pragma once

#include "jobs/setup.hpp"
#include "kfactor/jobs/calculation.hpp"

#include <cstdint>
#include <functional>

namespace kfactor::detail {

enum class Pace : std::uint8_t { fixed_rating, game_by_game };

Pace pace_of(const System& system, bool sequential);

/// Rates the games of one event.
Rated rate_at_pace(const Setup& setup, const Player& player, std::span<const Game> games,
                   Pace pace);

/// Rates one player's games and totals them.
Calculation calculate(const Setup& setup, const Player& player, std::span<const Game> games,
                      Pace pace);

/// Rates the games again for each of the system's suppositions, and keeps the other endings.
void add_otherwise(Calculation& calculation, std::span<const Supposition> suppositions,
                   const std::function<Rated(const Player&)>& rate);

/// Adds the totals to rated games.
Calculation totalled(const Setup& setup, Rated rated);

} // namespace kfactor::detail
