#pragma once

#include "kfactor/jobs/event.hpp"

#include <optional>
#include <vector>

namespace kfactor {

/// The same game at another K.
struct KRow {
    double k = 0;
    double change = 0;
    double new_rating = 0;
};

struct GameOutcome : EventReport {
    std::vector<KRow> k_table; ///< At K 10, 20, 40 and the K in use; empty if K plays no part.
};

struct GameReport {
    std::optional<GameOutcome> actual; ///< None if the game is still to play.
    GameOutcome win;
    GameOutcome draw;
    GameOutcome loss;
};

/// What the request's one game does to the rating, and what each result would do.
Result<GameReport> rate_game(const Request& request);

/// The notes of the actual result or, if there is none, of all three.
Notes notes_of(const GameReport& report);

/// The change for each result against an opponent of one rating.
struct Stakes {
    double opponent = 0;
    double win = 0;
    double draw = 0;
    double loss = 0;
};

/// The stakes against opponents from well below the player to well above, for a chart. Empty for
/// an unrated player.
std::vector<Stakes> stakes_by_opponent(const GameReport& report);

} // namespace kfactor
