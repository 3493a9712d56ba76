#include "jobs/history/ratings_after.hpp"

#include "model/playing_order.hpp"
#include "systems/system.hpp"

#include <cmath>

namespace kfactor::detail {

void rebuild_ratings_before(std::vector<Game>& games, const Setup& setup) {
    put_in_playing_order(games);
    std::optional<double> previous;
    for (Game& game : games) {
        const std::optional<double> after = game.shown.rating;
        if (!after) {
            continue;
        }
        // A step against the result means that games are missing in between.
        const double step = *after - previous.value_or(*after);
        if (previous && step * (half_points(game.score) - 1) >= 0) {
            game.shown.change = step;
        }
        const double change =
            game.shown.change
                ? step
                : std::round(setup.system->rate({.rating = after}, {&game, 1}, setup.context)
                                 .change.value_or(0));
        game.shown.rating = *after - change;
        game.shown.new_rating = after;
        if (game.opponent) { // taken to have moved as far the other way
            *game.opponent += change;
        }
        previous = after;
    }
}

} // namespace kfactor::detail
