#pragma once

#include "systems/system.hpp"

namespace kfactor::detail::fide {

/// Adds an unrated player's games to those kept from earlier events, and gives a first rating if
/// they suffice (B.02 7.1.4 and 8.2). If not, a note says what is missing.
void rate_newcomer(Rated& rated, const Context& context, Date list);

/// Adds an unrated player's games of one list to those that are kept, and drops the oldest.
void carry_games(Player& player, std::span<const Game> games, Date list);

} // namespace kfactor::detail::fide
