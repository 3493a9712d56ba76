#pragma once

#include "kfactor/formats/players.hpp"

#include <span>

namespace kfactor {

/// Lays what is listed over what was known of a player.
void apply_listing(const ListedPlayer& listed, Speed speed, Player& player);

/// Finds each entrant in the roster, by id or else by a name that fits one row, and applies it.
void apply_roster(const Roster& roster, Speed speed, std::span<Entrant> entrants, Notes& notes);

} // namespace kfactor
