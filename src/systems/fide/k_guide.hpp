#pragma once

#include "kfactor/systems/system.hpp"

namespace kfactor::detail {

/// K by FIDE's guide (B.02 8.3.3) for games played in `year`.
KChoice guide_k(const Player& player, int year);

/// The reason and the assumptions, for a note.
std::string sentences_of(const KChoice& choice);

/// The player's own K, or else the system's, whose reason then goes into the notes.
double choose_k(const System& system, Rated& rated, const Context& context);

} // namespace kfactor::detail
