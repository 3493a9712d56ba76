#include "systems/uschess/formulas.hpp"

#include "systems/logistic.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

namespace kfactor::detail::uschess {
namespace {

double from_fide(double rating) {
    return rating <= 2000 ? 1.5667 * rating - 1073 : 1.02 * rating + 20;
}

double from_cfc(double rating) {
    if (rating < 1610) {
        return rating < 1150 ? 0.815 * rating - 115 : 1.28 * rating - 650;
    }
    return rating < 2000 ? 1.41 * rating - 856 : 1.1 * rating - 240;
}

bool earns_bonus(std::span<const Encounter> games, const Context& context) {
    std::map<std::size_t, int> meetings;
    int most = 0;
    for (const Encounter& game : games) {
        most = std::max(most, ++meetings[game.opponent_id]);
    }
    return !context.tuning.match && (games.size() == 3 ? most == 1 : games.size() > 3 && most < 3);
}

/// The first point of a rising, piecewise straight function that is not below `level`.
template <class Function>
double first_reaching(double level, std::span<const double> knots, Function f) {
    const auto above =
        std::ranges::partition_point(knots, [&](double knot) { return f(knot) < level; });
    if (above == knots.begin() || above == knots.end()) {
        return above == knots.begin() ? -HUGE_VAL : HUGE_VAL;
    }
    const double below = *std::prev(above);
    return below + (*above - below) * (level - f(below)) / (f(*above) - f(below));
}

} // namespace

Start start_of(const Player& player, Date day) {
    if (player.rating) {
        return {*player.rating, static_cast<double>(player.games.value_or(50)), player.past};
    }
    // Each other rating is worth some games. They are taken as current, so none has decayed.
    const double fide_games =
        player.fide_rating ? 5 + 5 * static_cast<int>(*player.fide_rating > 2000) : 0;
    const double cfc_games = player.cfc_rating ? 5 : 0;
    if (const double games = fide_games + cfc_games; games > 0) {
        const double rating =
            std::max(std::round((fide_games * from_fide(player.fide_rating.value_or(0)) +
                                 cfc_games * from_cfc(player.cfc_rating.value_or(0))) /
                                games),
                     100.0);
        return {rating, std::min(games, 10.0)};
    }
    std::optional<double> age = player.age;
    if (!age && player.birth_year) {
        age = days_between({{*player.birth_year, 7, 1}}, {day}) / 365.25;
    }
    return age >= 3 ? Start{.rating = std::min(50 * *age, 1300.0), .age = age} : Start{1300};
}

double effective_games(const Start& start, Date day) {
    const double r = start.rating;
    if (day < Date{2013, 5, 8}) {
        return std::min(start.games,
                        r > 2200 ? 50 : 50 / std::sqrt(1 + (2200 - r) * (2200 - r) / 100'000));
    }
    return std::min(start.games,
                    r > 2355 ? 50 : 50 / std::sqrt(0.662 + 0.00000739 * (2569 - r) * (2569 - r)));
}

double linear_expectation(double rating, double opponent) {
    return std::clamp(0.5 + (rating - opponent) / 800, 0.0, 1.0);
}

double special_rating(const Start& start, double effective, std::span<const Encounter> games) {
    double anchor = start.rating;
    double target = effective / 2;
    if (start.past != PastResults::mixed) {
        anchor += start.past == PastResults::all_won ? -400 : 400;
        target = start.past == PastResults::all_won ? effective : 0;
    }
    std::vector<double> knots{anchor - 400, anchor + 400};
    for (const Encounter& game : games) {
        target += points(game.score);
        knots.insert(knots.end(), {game.opponent - 400, game.opponent + 400});
    }
    std::ranges::sort(knots);
    const auto f = [&](double rating) {
        double sum = effective * linear_expectation(rating, anchor) - target;
        for (const Encounter& game : games) {
            sum += linear_expectation(rating, game.opponent);
        }
        return sum;
    };
    // The roots form one stretch, often a single point. The paper walks there from the anchor, and
    // so ends at the root nearest to it. Bisecting the knots finds the same in fewer steps.
    constexpr double tolerance = 1e-10;
    const double lowest = first_reaching(-tolerance, knots, f);
    const double highest = first_reaching(tolerance, knots, f);
    return std::min(std::min(std::max(anchor, lowest), highest), 2700.0);
}

double k_for(double rating, double effective, std::size_t games, const Context& context) {
    const bool reduced = context.tuning.dual_rated && context.speed == Speed::standard &&
                         context.date >= Date{2013, 5};
    return 800 * (reduced ? std::clamp(6.5 - 0.0025 * rating, 0.25, 1.0) : 1) /
           (effective + static_cast<double>(games));
}

double bonus_threshold(Date day) {
    using Change = std::pair<Date, double>;
    constexpr std::array<Change, 8> thresholds{{{{}, 10},
                                                {{2008, 6, 6}, 6},
                                                {{2012, 8, 3}, 8},
                                                {{2014, 3, 20}, 10},
                                                {{2015, 6, 1}, 12},
                                                {{2017, 6, 1}, 14},
                                                {{2023, 2, 1}, 12},
                                                {{2025, 1, 1}, 10}}};
    return std::prev(std::ranges::upper_bound(thresholds, day, {}, &Change::first))->second;
}

Update update(const Start& start, std::span<const Encounter> games, const Context& context) {
    const double effective = effective_games(start, context.date);
    if (start.games <= 8 || start.past != PastResults::mixed) {
        return {games.empty() ? start.rating : special_rating(start, effective, games), true,
                effective};
    }
    double surplus = 0;
    for (const Encounter& game : games) {
        surplus += points(game.score) - logistic_expectation(start.rating - game.opponent);
    }
    const double k = k_for(start.rating, effective, games.size(), context);
    const double threshold =
        bonus_threshold(context.date) * std::sqrt(std::max(static_cast<double>(games.size()), 4.0));
    const double bonus =
        k * surplus > threshold && earns_bonus(games, context) ? k * surplus - threshold : 0;
    return {start.rating + k * surplus + bonus, false, effective, k, bonus};
}

Settled settled(double rating, const Start& start, double floor, const Context& context) {
    Settled result{.match_limited =
                       context.tuning.match && std::abs(rating - start.rating) > 50, // section 7
                   .made_whole = context.date < Date{2014, 9, 1}};
    if (result.match_limited) {
        rating = start.rating + std::copysign(50, rating - start.rating);
    }
    if (result.made_whole) {
        rating = rating > start.rating ? std::ceil(rating - 1e-6) : std::floor(rating + 1e-6);
    }
    result.at_floor = rating < floor;
    result.rating = std::max(rating, floor);
    return result;
}

} // namespace kfactor::detail::uschess
