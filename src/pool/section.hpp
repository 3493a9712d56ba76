#pragma once

#include "kfactor/model/tournament.hpp"
#include "systems/setup.hpp"

#include <functional>
#include <span>

namespace kfactor::detail {

/// Rates games among entrants as one batch, and hands over each entrant's result in turn.
void rate_section(const Setup& setup, std::span<const Entrant> entrants,
                  std::span<const Pairing> pairings,
                  const std::function<void(std::size_t, Rated)>& receive);

/// Each entrant's games, against the opponents' own ratings.
std::vector<std::vector<Game>> games_by_entrant(std::span<const Entrant> entrants,
                                                std::span<const Pairing> pairings);

/// The entrants after a pool's period, in which all have ratings and every game was played.
std::vector<Player> players_after(const Setup& setup, std::span<const Entrant> entrants,
                                  std::span<const Pairing> pairings);

} // namespace kfactor::detail
