#pragma once

#include "jobs/setup.hpp"

#include <vector>

namespace kfactor::detail {

/// For an export that shows the ratings after each game, as Chess.com's does: puts the games in
/// order and works out the ratings before them.
void rebuild_ratings_before(std::vector<Game>& games, const Setup& setup);

} // namespace kfactor::detail
