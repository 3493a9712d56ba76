#include "systems/fide/changes.hpp"

#include "systems/fide/tables.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace kfactor::detail::fide {
namespace {

/// The game of each event in which the player is the clearest favourite.
std::map<int, const RatedGame*> widest_gaps(std::span<const RatedGame> games) {
    const auto width = [](const RatedGame& game) {
        return game.opponent_at_limit && game.lead() > 0 ? std::numeric_limits<int>::max()
                                                         : game.lead();
    };
    std::map<int, const RatedGame*> widest;
    for (const RatedGame& game : games) {
        const RatedGame*& best = widest[game.event];
        best = best == nullptr || width(game) > width(*best) ? &game : best;
    }
    return widest;
}

Gap gap_in(const RatedGame& game, bool is_widest) {
    const Edition& rules = *game.rules;
    if (std::abs(game.lead()) <= rules.gap_limit && !game.opponent_at_limit) {
        return Gap::within_limit;
    }
    if (rules.no_limit_from_2650 && game.own >= 2650) {
        return Gap::no_limit_from_2650;
    }
    if (rules.limit_helps_once && game.lead() < 0) {
        return Gap::no_limit_for_underdog;
    }
    return rules.limit_helps_once && !is_widest ? Gap::limit_used_up : Gap::limited;
}

/// 8.3.3: K times the period's games may not exceed 700.
double limited_k(const RatedGame& game, int games) {
    const int most = 700 / games;
    return game.rules->limits_k_to_700 && game.k * games > 700 ? most : game.k;
}

} // namespace

bool gap_is_too_wide(const RatedGame& game) {
    return game.rules->drops_600_gaps && std::abs(game.lead()) >= 600 &&
           std::max(game.own, game.opponent) > 2600;
}

GameChange change_of(const RatedGame& game, int games, bool is_widest) {
    GameChange change{gap_in(game, is_widest)};
    const int limit = game.rules->gap_limit;
    change.lead = change.gap == Gap::limited ? std::clamp(game.lead(), -limit, limit) : game.lead();
    change.expected = expected_hundredths(change.lead);
    change.k = limited_k(game, games);
    change.gain =
        std::llround(change.k * (point / 100.0)) * (50 * half_points(game.score) - change.expected);
    return change;
}

std::vector<GameChange> changes_of(std::span<const RatedGame> games) {
    const auto widest =
        std::ranges::any_of(games, [](auto& game) { return game.rules->limit_helps_once; })
            ? widest_gaps(games)
            : std::map<int, const RatedGame*>();
    std::vector<GameChange> changes;
    changes.reserve(games.size());
    for (const RatedGame& game : games) {
        changes.push_back(change_of(game, static_cast<int>(games.size()),
                                    widest.empty() || widest.at(game.event) == &game));
    }
    return changes;
}

long long rounded_change(long long change, Date list) {
    if (change % point == -point / 2 && list < Date{2018, 11, 1}) { // then halves went upwards
        return change / point;
    }
    return (change + (change < 0 ? -point : point) / 2) / point;
}

} // namespace kfactor::detail::fide
