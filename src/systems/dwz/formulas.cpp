#include "systems/dwz/formulas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace kfactor::detail::dwz {
namespace {

using Ratings = std::vector<std::optional<double>>;

/// A player's opponents, by their place in the section.
using Schedule = std::vector<std::pair<int, Score>>;

std::vector<Encounter> against(const Schedule& schedule, const Ratings& ratings) {
    std::vector<Encounter> games;
    for (const auto& [opponent, score] : schedule) {
        if (ratings[opponent]) {
            games.push_back({*ratings[opponent], score});
        }
    }
    return games;
}

/// No rating expects a perfect score, so a draw against the opponents' mean is added to one.
void add_a_draw(std::vector<Encounter>& games) {
    double sum = 0;
    for (const Encounter& game : games) {
        sum += game.opponent;
    }
    games.push_back({sum / static_cast<double>(games.size()), Score::draw});
}

std::optional<double> qualified_performance(const Schedule& schedule, const Ratings& ratings,
                                            bool as_perfect = false) {
    std::vector<Encounter> games = against(schedule, ratings);
    const bool scored =
        std::ranges::any_of(games, [](const Encounter& game) { return game.score != Score::loss; });
    if (games.size() < games_for_performance || !scored) {
        return std::nullopt;
    }
    if (as_perfect) {
        add_a_draw(games);
    }
    return performance_of(games);
}

/// Who is reached from the players for whom `is_start` holds, over the games that `leads_on`
/// accepts.
std::vector<bool> reached_from(std::span<const Schedule> schedules, auto is_start, auto leads_on) {
    std::vector<bool> reached(schedules.size());
    std::vector<std::size_t> front;
    for (std::size_t index = 0; index < schedules.size(); ++index) {
        if (is_start(index)) {
            reached[index] = true;
            front.push_back(index);
        }
    }
    while (!front.empty()) {
        const std::size_t index = front.back();
        front.pop_back();
        for (const auto& game : schedules[index]) {
            if (!reached[game.first] && leads_on(game)) {
                reached[game.first] = true;
                front.push_back(game.first);
            }
        }
    }
    return reached;
}

/// Takes out the newcomers whom no chain of games links to a rated player.
void drop_unanchored(std::span<const Player> players, std::span<const Schedule> schedules,
                     Ratings& ratings) {
    const std::vector<bool> anchored = reached_from(
        schedules, [&](std::size_t index) { return players[index].rating.has_value(); },
        [&](const auto& game) { return ratings[game.first].has_value(); });
    for (std::size_t index = 0; index < players.size(); ++index) {
        ratings[index] = anchored[index] ? ratings[index] : std::nullopt;
    }
}

/// Whether a chain of dropped points leads from each player to one who is rated or won every game.
/// Without that, a group's performances would lift each other without end.
std::vector<bool> held_down(std::span<const Player> players, std::span<const Schedule> schedules,
                            const Ratings& ratings) {
    const auto stands_alone = [&](std::size_t index) {
        return players[index].rating ||
               std::ranges::all_of(schedules[index], [&](const auto& game) {
                   return !ratings[game.first] || game.second == Score::win;
               });
    };
    return reached_from(schedules, stands_alone, [&](const auto& game) {
        return ratings[game.first] && game.second != Score::loss;
    });
}

/// The newcomers' performances depend on each other, so they are improved in turn.
Ratings with_newcomers(std::span<const Player> players, std::span<const Schedule> schedules) {
    constexpr int most_rounds = 500;
    Ratings ratings;
    for (const Player& player : players) {
        ratings.emplace_back(player.rating.value_or(1500));
    }
    double largest_step = HUGE_VAL;
    for (int round = 0; round < most_rounds && largest_step > 0.001; ++round) {
        drop_unanchored(players, schedules, ratings);
        const std::vector<bool> held = held_down(players, schedules, ratings);
        largest_step = 0;
        for (std::size_t index = 0; index < players.size(); ++index) {
            if (!players[index].rating && ratings[index]) {
                const auto next = qualified_performance(schedules[index], ratings, !held[index]);
                largest_step =
                    std::max(largest_step, next ? std::abs(*next - *ratings[index]) : HUGE_VAL);
                ratings[index] = next;
            }
        }
    }
    for (std::size_t index = 0; index < players.size(); ++index) {
        if (!players[index].rating && ratings[index]) {
            ratings[index] = first_rating(*ratings[index]);
        }
    }
    return ratings;
}

} // namespace

double expectation(double lead) {
    return 0.5 + 0.5 * std::erf(lead / 400);
}

double k_for(double rating, int index, std::optional<double> age, bool below_expectation) {
    const double years = age.value_or(99);
    double at_index_3 = 41;
    if (years <= 25 ? rating < 2200 : rating < 2000) {
        at_index_3 = years <= 25 ? 48 : 44;
    }
    double k = index <= 2 ? 60 : at_index_3 - 2 * (std::min(index, 11) - 3);
    if (below_expectation) {
        k *= rating < 1600 ? (rating + 800) / 2400 : 1;
    } else if (years <= 20) {
        k += std::max((2000 - rating) / 30, 0.0);
    } else if (rating < 1600) {
        k += 4;
    }
    return std::min(std::round(k * 10) / 10, 80.0);
}

std::optional<double> performance_of(std::span<const Encounter> games) {
    std::vector<Encounter> all(games.begin(), games.end());
    double score = 0;
    for (const Encounter& game : games) {
        score += points(game.score);
    }
    const auto count = static_cast<double>(games.size());
    if (score == 0) {
        return std::nullopt;
    }
    if (score == count) {
        add_a_draw(all);
        score += 0.5;
    }
    double low = -2000;
    double high = highest_rating + 2000;
    while (high - low > 1e-4) {
        const double middle = (low + high) / 2;
        double expected = 0;
        for (const Encounter& game : all) {
            expected += expectation(middle - game.opponent);
        }
        (expected < score ? low : high) = middle;
    }
    return low;
}

double first_rating(double performance) {
    if (performance < lowest) {
        return std::round(lowest + 0.72 * std::max(performance, 0.0) / 11);
    }
    return std::round(performance + 0.08 * std::max(2000 - performance, 0.0));
}

void weigh(std::span<Player> players, std::span<const Pairing> pairings) {
    std::vector<Schedule> schedules(players.size());
    for (const Pairing& pairing : pairings) {
        if (pairing.result.status == Status::played && pairing.black != Pairing::nobody) {
            schedules[pairing.white].emplace_back(pairing.black, pairing.result.white);
            schedules[pairing.black].emplace_back(pairing.white, pairing.result.black);
        }
    }
    const Ratings ratings = with_newcomers(players, schedules);
    for (std::size_t index = 0; index < players.size(); ++index) {
        std::optional<double>& rating = players[index].rating;
        const auto performance =
            rating ? qualified_performance(schedules[index], ratings) : std::nullopt;
        rating = performance && std::round(*performance) > *rating + 300 ? std::round(*performance)
                                                                         : ratings[index];
    }
}

} // namespace kfactor::detail::dwz
