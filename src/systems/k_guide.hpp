#pragma once

#include "kfactor/systems/system.hpp"

namespace kfactor {

/// K by FIDE's guide (B.02 8.3.3) for games played in `year`.
KChoice guide_k(const Player& player, int year);

/// The player's own K, or else the system's, whose reason then goes into the notes.
double choose_k(const System& system, Rated& rated, const Context& context);

} // namespace kfactor
