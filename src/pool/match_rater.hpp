#pragma once

#include "pool/directory.hpp"
#include "pool/game_table.hpp"
#include "systems/setup.hpp"

#include <span>
#include <vector>

namespace kfactor::detail {

/// What a game did to one of its players. White, or the first side, comes first.
struct Move {
    PlayerNumber player = 0;
    int side = 0;
    int place = 0;
    Score score = Score::loss; ///< Among many sides, a win is the first place alone.
    double points = 0;         ///< The mean score against the other sides.
    double expected = 0;       ///< The same, as the ratings had it.
    double rating = 0;
    double new_rating = 0;
    double season_step = 0; ///< What had moved the rating just before.
};

/// Rates one match among any number of players. Used again, it allocates nothing.
class MatchRater {
public:
    /// `players` has one for each seat. The moves last until the next call.
    std::span<Move> play(const Match& match, std::span<Player* const> players, const Setup& setup);

private:
    std::vector<Team> teams_;
    std::vector<Move> moves_;
};

/// The moves of each side.
std::vector<std::span<const Move>> sides_of(std::span<const Move> moves);

/// A side's rating before the game, as the system counts it.
double strength_of(std::span<const Move> side, const System& system);

} // namespace kfactor::detail
