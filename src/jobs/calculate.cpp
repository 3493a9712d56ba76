#include "jobs/calculate.hpp"

#include "systems/counted.hpp"
#include "systems/sequence.hpp"
#include "systems/system.hpp"

#include <utility>

namespace kfactor::detail {

Pace pace_of(const System& system, bool sequential) {
    return sequential || system.about().batches.game_by_game ? Pace::game_by_game
                                                             : Pace::fixed_rating;
}

Rated rate_at_pace(const Setup& setup, const Player& player, std::span<const Game> games,
                   Pace pace) {
    if (pace == Pace::fixed_rating || games.empty()) {
        return setup.system->rate(player, games, setup.context);
    }
    Rated all{.after = player};
    for (const Game& game : games) {
        extend(all, setup.system->rate(all.after, {&game, 1}, setup.context));
        // An event is finished with the K that it began with.
        all.after.k = setup.system->uses("k") ? all.k : player.k;
    }
    all.after.k = player.k;
    return all;
}

Calculation calculate(const Setup& setup, const Player& player, std::span<const Game> games,
                      Pace pace) {
    return totalled(setup, rate_at_pace(setup, player, games, pace));
}

void add_otherwise(Calculation& calculation, std::span<const Supposition> suppositions,
                   const std::function<Rated(const Player&)>& rate) {
    std::vector<Otherwise>& all = calculation.otherwise;
    for (const auto& [condition, player] : suppositions) {
        const Rated rated = rate(player);
        const std::optional<double> rating = rated.after.rating;
        if (!rating || rating == calculation.after.rating) {
            continue;
        }
        if (!all.empty() && all.back().new_rating == rating && all.back().change == rated.change) {
            all.back().condition += " or " + condition;
        } else {
            all.push_back({condition, rated.change, *rating});
        }
    }
}

Calculation totalled(const Setup& setup, Rated rated) {
    const CountedSums counted = tally(rated.rows);
    Totals totals{.counted = counted.games, .score = points(counted)};
    for (const GameRow& row : rated.rows) {
        const bool played = row.game.status == Status::played;
        const bool had_rating =
            row.new_rating ? row.rating.has_value() : rated.before.rating.has_value();
        totals.played += played ? 1 : 0;
        totals.rounds += row.game.status == Status::pending ? 0 : 1;
        totals.rated += played && row.game.opponent && had_rating ? 1 : 0;
        totals.points += row.game.status == Status::pending ? 0 : points(row.game.score);
    }
    if (rated.change) {
        totals.expected = counted.expected;
    }
    if (counted.games > 0) {
        totals.average_opponent = counted.opponents / counted.games;
        if (setup.system->about().display.has_performance) {
            totals.performance = setup.system->performance(rated.rows);
        }
    }
    return {std::move(rated), setup.system, setup.context, totals};
}

} // namespace kfactor::detail
