#pragma once

#include "systems/system.hpp"

namespace kfactor::detail {

/// K by FIDE's guide (B.02 8.3.3) for games played in `year`.
KChoice guide_k(const Player& player, int year);

/// For a rated player whose K is now `k`: the one that comes next, and a sentence on when and why.
std::pair<std::optional<double>, std::string> next_k(const Player& player, int year, double k);

/// K by the rules that held until June 2014.
KChoice k_before_2014(const Player& player, Date day);

/// The facts that the guide has to assume, each the other way. `year` is that of the last game.
std::vector<Supposition> guide_suppositions(const Player& player, int year);

/// The reason and the assumptions, for a note.
std::string sentences_of(const KChoice& choice);

/// The player's own K, or else the system's, whose reason then goes into the notes.
double choose_k(const System& system, Rated& rated, const Context& context);

} // namespace kfactor::detail
