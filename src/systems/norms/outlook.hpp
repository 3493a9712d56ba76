#pragma once

#include "systems/norms/judge.hpp"

namespace kfactor::detail::norms {

/// Adds what the games still to play must bring, and the verdict as a sentence. An opponent who is
/// not yet paired has the assumed rating, and whatever title and federation would help.
void add_outlook(Norm& norm, std::vector<Game> rounds, const Rules& rules);

/// "a GM norm", "an IM norm".
std::string a_norm(NormTitle title);

} // namespace kfactor::detail::norms
