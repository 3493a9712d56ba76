#include "systems/norms/conditions.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "systems/fide/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor {

std::string_view to_string(NormTitle title) {
    constexpr std::array names{"GM", "IM", "WGM", "WIM"};
    return names[std::to_underlying(title)];
}

std::string_view to_string(PairingSystem pairing) {
    constexpr std::array names{
        "swiss", "round-robin", "double-round-robin", "team-championship", "world-cup", "team"};
    return names[std::to_underlying(pairing)];
}

namespace detail::norms {
namespace {

constexpr int least_percentage = 35;

int percentage(int halves, int games) {
    return fide::rounded_mean(50LL * halves, games);
}

bool scores_enough(int halves, int games, const Rules& rules) {
    return rules.reading.exact_percentage ? 50 * halves >= least_percentage * games
                                          : percentage(halves, games) >= least_percentage;
}

} // namespace

const Limits& limits_of(NormTitle title) {
    static constexpr std::array<Limits, 4> all{{
        {2600, 2380, 2200, 2500, "1.4.5b", "GM"},
        {2450, 2230, 2050, 2400, "1.4.5c", "GM or IM"},
        {2400, 2180, 2000, 2300, "1.4.5d", "GM, IM or WGM"},
        {2250, 2030, 1850, 2200, "1.4.5e", "GM, IM, WGM or WIM"},
    }};
    return all[std::to_underlying(title)];
}

Rank rank_of(std::string_view held, NormTitle sought) {
    for (int title = 0; title <= std::to_underlying(sought); ++title) {
        if (held == to_string(static_cast<NormTitle>(title))) {
            return Rank::strong;
        }
    }
    return one_of(held, {"IM", "FM", "WGM", "WIM", "WFM"}) ? Rank::titled : Rank::none;
}

Quotas quotas_for(int games, const Rules& rules) {
    return {.foreign = rules.exempt ? 0 : 2,
            .most_own = rules.exempt ? games : 3 * games / 5,
            .most_other = rules.exempt ? games : 2 * games / 3,
            .titled = (games + 1) / 2,
            .strong = std::max(3, (games + 2) / 3)};
}

std::optional<long long> least_rating_sum(int halves, int games, const Rules& rules) {
    if (games == 0 || !scores_enough(halves, games, rules)) {
        return std::nullopt;
    }
    const Limits& limits = limits_of(rules.title);
    const long long average =
        std::max(limits.average, limits.performance - fide::rating_difference(halves, games));
    return average * games - games / 2; // a half is rounded up (1.4.7)
}

Figures figures_of(std::span<const Bout> games, const Rules& rules) {
    Figures figures{.games = static_cast<int>(games.size())};
    if (games.empty()) {
        return figures;
    }
    const int floor = limits_of(rules.title).floor;
    const int lowest = std::ranges::min(games, {}, &Bout::rating).rating;
    long long raised_games = 0;
    for (const Bout& game : games) {
        figures.halves += game.halves;
        figures.rating_sum += game.rating;
        figures.titled += game.rank != Rank::none ? 1 : 0;
        figures.strong += game.rank == Rank::strong ? 1 : 0;
        if (game.rating == lowest) {
            raised_games = std::max<long long>(
                raised_games, std::ranges::count(games, game.opponent, &Bout::opponent));
        }
        if (!game.federation.empty() &&
            &*std::ranges::find(games, game.federation, &Bout::federation) == &game) {
            const auto count =
                static_cast<int>(std::ranges::count(games, game.federation, &Bout::federation));
            figures.most_of_one = std::max(figures.most_of_one, count);
            figures.own += game.federation == rules.federation ? count : 0;
            figures.foreign += game.federation == rules.federation ? 0 : 1;
        }
    }
    if (lowest < floor) { // 1.4.6c
        figures.raised_from = lowest;
        figures.rating_sum += raised_games * (floor - lowest);
    }
    figures.average = fide::rounded_mean(figures.rating_sum, figures.games);
    figures.performance = figures.average + fide::rating_difference(figures.halves, figures.games);
    return figures;
}

bool field_passes(const Figures& figures, const Rules& rules) {
    const Quotas quotas = quotas_for(figures.games, rules);
    return figures.foreign >= quotas.foreign && figures.own <= quotas.most_own &&
           figures.most_of_one <= quotas.most_other && figures.titled >= quotas.titled &&
           figures.strong >= quotas.strong;
}

bool passes(const Figures& figures, const Rules& rules) {
    const auto least = least_rating_sum(figures.halves, figures.games, rules);
    return least && figures.rating_sum >= *least && field_passes(figures, rules);
}

std::vector<NormCondition> conditions_of(const Figures& figures, const Rules& rules) {
    const Quotas quotas = quotas_for(figures.games, rules);
    const Limits& limits = limits_of(rules.title);
    const auto at_least = [](std::string_view article, std::string what, int found, int needed,
                             std::string lack) {
        return NormCondition{std::string(article),  std::move(what),
                             std::to_string(found), fmt::format("{} or more", needed),
                             found >= needed,       std::move(lack)};
    };
    const auto at_most = [](std::string what, int found, int allowed, std::string lack) {
        return NormCondition{"1.4.4",
                             std::move(what),
                             std::to_string(found),
                             fmt::format("{} at most", allowed),
                             found <= allowed,
                             std::move(lack)};
    };
    std::vector<NormCondition> all{at_least("1.4.3", "Other federations", figures.foreign,
                                            quotas.foreign, "too few other federations"),
                                   at_most("From your own federation", figures.own, quotas.most_own,
                                           "too many opponents from your own federation"),
                                   at_most("From any one federation", figures.most_of_one,
                                           quotas.most_other,
                                           "too many opponents from one federation")};
    for (NormCondition& condition : all) {
        condition.needed = rules.exempt ? "exempt" : condition.needed;
    }
    all.push_back(at_least("1.4.5a", "Titled opponents", figures.titled, quotas.titled,
                           "too few titled opponents"));
    all.push_back(at_least(limits.strong_article, fmt::format("Of them {}", limits.strong_titles),
                           figures.strong, quotas.strong,
                           fmt::format("too few opponents who are {}", limits.strong_titles)));
    if (figures.games > 0) {
        all.push_back(at_least("1.4.8a", "Average opponent", figures.average, limits.average,
                               "too low an average of the opponents"));
        all.push_back({"1.4.8b", "Score",
                       fmt::format("{} ({}%)", show_points(figures.halves / 2.0),
                                   percentage(figures.halves, figures.games)),
                       fmt::format("{}% or more", least_percentage),
                       scores_enough(figures.halves, figures.games, rules), "too low a score"});
        all.push_back(at_least("1.4.8", "Performance", figures.performance, limits.performance,
                               "too low a performance"));
    }
    return all;
}

} // namespace detail::norms
} // namespace kfactor
