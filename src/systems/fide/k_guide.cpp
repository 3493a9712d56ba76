#include "systems/fide/k_guide.hpp"

#include "model/mention.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kfactor::detail {
namespace {

/// A peak that lies further above the rating is too rare to ask about.
constexpr double widest_fall = 200;

/// Names the unknown facts that could have led to another K.
std::string assumed(const std::vector<std::string>& facts) {
    return facts.empty() ? "" : fmt::format("Assumed: {}.", listed(facts, "and"));
}

std::vector<std::string> facts_of_established(const Player& player, bool age_matters) {
    std::vector<std::string> facts;
    if (!player.games) {
        facts.emplace_back("30 or more rated games");
    }
    if (!player.birth_year && age_matters) {
        facts.emplace_back("an adult");
    }
    if (!player.peak) {
        facts.emplace_back("never rated 2400");
    }
    return facts;
}

} // namespace

// The clause gives its four conditions no order. This one fits FIDE's published lists.
KChoice guide_k(const Player& player, int year) {
    if (!player.rating) {
        return {40, "K will be 40, as for every player who is new to the list."};
    }
    const double peak = std::max(*player.rating, player.peak.value_or(0));
    if (peak >= 2400) {
        return {10, "K is 10, and stays so, once a rating has reached 2400."};
    }

    const bool junior = player.birth_year && year - *player.birth_year <= 18;
    if (junior && peak < 2300) {
        std::vector<std::string> facts;
        if (!player.peak && peak >= 2300 - widest_fall) {
            facts.emplace_back("never rated 2300");
        }
        return {40,
                fmt::format("K is 40 for a junior under 2300, until the end of {}.",
                            *player.birth_year + 18),
                assumed(facts)};
    }
    if (player.games && *player.games < 30) {
        return {40, fmt::format("K is 40 until 30 rated games are completed; {} so far.",
                                *player.games)};
    }
    return {20,
            junior ? "K is 20 for a junior who has reached 2300, until the rating reaches 2400."
                   : "K is 20 for an established player under 2400.",
            assumed(facts_of_established(player, peak < 2300))};
}

std::pair<std::optional<double>, std::string> next_k(const Player& player, int year, double k) {
    const double peak = std::max(*player.rating, player.peak.value_or(0));
    const auto reaches = [&](double mark) {
        return fmt::format("the rating reaches {}, which is {} away", mark,
                           count_of(std::lround(mark - *player.rating), "point"));
    };
    if (k <= 10) {
        return {std::nullopt, "K stays 10 for good, since the rating has reached 2400."};
    }
    if (k <= 20) {
        return {10, fmt::format("K falls from 20 to 10 when {}.", reaches(2400))};
    }
    const int to_play = 30 - player.games.value_or(30);
    const std::string newcomer =
        fmt::format("after {} more, when 30 are completed", count_of(to_play, "rated game"));
    if (player.birth_year && year - *player.birth_year <= 18 && peak < 2300) {
        return {20, fmt::format("K falls from 40 to 20 on 1 January {}, after the year of the 18th "
                                "birthday, or sooner if {}{}.",
                                *player.birth_year + 19, reaches(2300),
                                to_play > 0 ? "; at the earliest " + newcomer : "")};
    }
    if (to_play > 0) {
        return {20, fmt::format("K falls from 40 to 20 {}{}.", newcomer,
                                player.birth_year ? "" : ", unless the player is a junior")};
    }
    return {20, "K falls from 40 to 20 when 30 rated games are completed or, for a junior, after "
                "the year of the 18th birthday. For the day, give " KFACTOR_OPTION(
                    "games") " and " KFACTOR_OPTION("birth-year") "."};
}

KChoice k_before_2014(const Player& player, Date day) {
    if (std::max(player.rating, player.peak) >= 2400) {
        return {10, "Before July 2014, K was 10 once a rating had reached 2400."};
    }
    if (!player.rating || player.games.value_or(30) < 30) {
        const double k = day < Date{2011, 7, 1} ? 25 : 30;
        return {k, fmt::format("K was then {} until 30 rated games were completed.", k)};
    }
    return {15, "Before July 2014, K was 15 for an established player under 2400.",
            assumed(facts_of_established(player, false))};
}

std::vector<Supposition> guide_suppositions(const Player& player, int year) {
    std::vector<Supposition> all;
    const auto suppose = [&](std::string condition) -> Player& {
        return all.emplace_back(std::move(condition), player).player;
    };
    if (player.k || player.rating >= 2400) {
        return all;
    }
    if (!player.birth_year) {
        suppose("a junior").birth_year = year - 12;
    }
    if (!player.games && player.rating) {
        suppose("newly rated").games = 5; // what a first rating takes
    }
    for (const double mark : {2300, 2400}) {
        if (!player.peak && player.rating >= mark - widest_fall && player.rating < mark) {
            suppose(fmt::format("once rated {}", mark)).peak = mark;
        }
    }
    return all;
}

std::string sentences_of(const KChoice& choice) {
    return std::string(
        trim(choice.reason + " " + marked(choice.assumptions, choice.assumption_mentions)));
}

double choose_k(const System& system, Rated& rated, const Context& context) {
    if (rated.before.k) {
        return *rated.before.k;
    }
    const KChoice choice = *system.k_factor(rated.before, context);
    rated.notes.add(sentences_of(choice));
    return choice.k;
}

} // namespace kfactor::detail
