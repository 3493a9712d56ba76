#pragma once

#include "pool/games_by_spelling.hpp"

// The last step of reading: spellings become players, and only then is it known which games count.
namespace kfactor::detail {

/// Keeps those of the pool's games that count; the findings get the others.
void keep_games(PlayerPool& pool, std::span<const PlayerNumber> player_of,
                std::span<const std::string> files, Findings& findings);

/// Adds those of the fixtures that could be played to the pool's.
void keep_fixtures(PlayerPool& pool, GameTable fixtures, std::span<const PlayerNumber> player_of);

} // namespace kfactor::detail
