#include "systems/norms/outlook.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace kfactor::detail::norms {
namespace {

constexpr int weakest_opponent = 1400;
constexpr int strongest_opponent = 2850;
constexpr int most_unpaired = 9;

/// The opponents who are not yet paired, as they are tried out.
struct Guess {
    std::optional<int> rating; ///< None for the assumed one.
    int strong = 0;
    int titled = 0;
    std::string federation; ///< Empty for a new one each.
};

void fill_in(std::vector<Game>& rounds, const Guess& guess) {
    int place = 0;
    for (Game& game : rounds) {
        if (game.against.unpaired) {
            game.opponent = guess.rating ? std::optional<double>(*guess.rating) : game.opponent;
            game.against.profile = {place < guess.titled ? "FM" : "", guess.federation.empty()
                                                                          ? std::to_string(place)
                                                                          : guess.federation};
            game.against.profile.title = place < guess.strong ? "GM" : game.against.profile.title;
            game.against.number = rounds.size() + ++place;
        }
    }
}

/// The least value up to `most` that works, if that one does and all above a working one do.
int least_working(int least, int most, auto works) {
    while (least < most) {
        const int middle = least + (most - least) / 2;
        works(middle) ? most = middle : least = middle + 1;
    }
    return most;
}

std::optional<NormDemand> demand_for(int halves, std::vector<Game> rounds, const Rules& rules) {
    const auto works = [&](const Guess& guess) {
        fill_in(rounds, guess);
        const Attempt attempt(rounds, rules);
        return attempt.suffices(attempt.to_play(), halves);
    };
    const auto all = static_cast<int>(std::ranges::count_if(rounds, is_unpaired));
    if (!works({strongest_opponent, all, all})) {
        return std::nullopt;
    }
    const int rating = least_working(weakest_opponent, strongest_opponent,
                                     [&](int tried) { return works({tried, all, all}); });
    const int strong =
        least_working(0, all, [&](int tried) { return works({rating, tried, all}); });
    const int titled =
        least_working(strong, all, [&](int tried) { return works({rating, strong, tried}); });
    NormDemand demand{halves / 2.0,
                      rating > weakest_opponent ? std::optional(rating) : std::nullopt, strong,
                      titled};

    std::set<std::string> federations{std::string(rules.federation)};
    for (const Game& game : rounds) {
        federations.insert(game.against.unpaired || game.against.profile.federation == no_federation
                               ? ""
                               : game.against.profile.federation);
    }
    for (const std::string& federation : federations) {
        if (!federation.empty() && !works({rating, strong, titled, federation})) {
            demand.barred.push_back(federation);
        }
    }
    return demand;
}

void find_score_needed(Norm& norm, const Attempt& attempt) {
    const std::size_t left = attempt.to_play();
    if (!attempt.is_in_reach()) {
        return;
    }
    norm.score_needed = static_cast<double>(left);
    norm.games_ahead = static_cast<int>(left);
    for (std::size_t ahead = left; ahead >= (attempt.may_stop() ? 1 : left); --ahead) {
        for (int halves = 0;
             halves < 2 * *norm.score_needed && std::cmp_less_equal(halves, 2 * ahead); ++halves) {
            if (attempt.suffices(ahead, halves)) {
                norm.score_needed = halves / 2.0;
                norm.games_ahead = static_cast<int>(ahead);
            }
        }
    }
}

std::string games_ahead(std::size_t ahead, std::size_t left) {
    return fmt::format("the {} {}", ahead == left ? "last" : "next",
                       ahead == 1 ? "game" : count_of(ahead, "game"));
}

/// "too few games (1.4.1a) and too low a score (1.4.8b)".
std::string what_is_missing(const Norm& norm) {
    std::vector<std::string> unmet;
    for (const NormCondition& condition : norm.conditions) {
        // Too many from the player's own federation are often too many from one as well.
        if (!condition.met &&
            (unmet.empty() || !unmet.back().ends_with("(1.4.4)") || condition.article != "1.4.4")) {
            unmet.push_back(fmt::format("{} ({})", condition.lack, condition.article));
        }
    }
    return listed(unmet, "and");
}

/// The same after winning all the games to play.
std::string what_stays_missing(std::vector<Game> rounds, const Rules& rules) {
    for (Game& game : rounds) {
        if (game.status == Status::pending) {
            game.status = Status::played;
            game.score = Score::win;
        }
    }
    return what_is_missing(Attempt(rounds, rules).judged());
}

std::string opponent_for(const NormDemand& demand, NormTitle title) {
    std::vector<std::string> traits;
    if (demand.rating) {
        traits.push_back(fmt::format("rated {} or more", *demand.rating));
    }
    if (demand.titled > 0) {
        traits.emplace_back(demand.strong > 0 ? limits_of(title).strong_titles : "WFM or above");
    }
    if (!demand.barred.empty()) {
        traits.push_back("not from " + listed(demand.barred, "or"));
    }
    return traits.empty() ? "anybody" : "an opponent who is " + listed(traits, "and");
}

std::string verdict_on(const Norm& norm, std::size_t left, const std::vector<Game>& rounds,
                       const Rules& rules) {
    const std::string name = a_norm(norm.title);
    const auto unpaired = std::ranges::find_if(rounds, is_unpaired);
    if (!norm.barred_hosts.empty()) {
        return fmt::format("This is {} of {}, unless the host is {}.", name,
                           count_of(norm.length, "game"), listed(norm.barred_hosts, "or"));
    }
    if (norm.achieved) {
        return fmt::format("This is {} of {}{}.", name, count_of(norm.length, "game"),
                           left > 0 ? ", whatever is still to come" : "");
    }
    if (left == 0) {
        return fmt::format("No {} norm: {}.", to_string(norm.title), what_is_missing(norm));
    }
    if (!norm.score_needed) {
        return norm.demands.empty()
                   ? fmt::format(
                         "No {} norm is in reach any more: winning the rest still leaves {}.",
                         to_string(norm.title), what_stays_missing(rounds, rules))
                   : fmt::format(
                         "For {} you need stronger opponents: {} from {} against {} or more.", name,
                         show_points(norm.demands.back().score), games_ahead(left, left),
                         norm.demands.back().rating.value_or(weakest_opponent));
    }
    const std::string ahead = games_ahead(norm.games_ahead, left);
    const std::string need =
        *norm.score_needed == 0
            ? fmt::format("only need to play {}", ahead)
            : fmt::format("need {} from {}", show_points(*norm.score_needed), ahead);
    if (unpaired == rounds.end()) {
        return fmt::format("You {} for {}.", need, name);
    }
    const auto demand = std::ranges::find(norm.demands, *norm.score_needed, &NormDemand::score);
    if (left == 1 && demand != norm.demands.end()) {
        return fmt::format("You {} for {}, against {}.", need, name,
                           opponent_for(*demand, norm.title));
    }
    return fmt::format("You {} for {}, if those not yet paired are rated {} and have the right "
                       "titles and federations.",
                       need, name, show_number(unpaired->opponent.value_or(weakest_opponent)));
}

} // namespace

std::string a_norm(NormTitle title) {
    return fmt::format("{} {} norm", title == NormTitle::im ? "an" : "a", to_string(title));
}

void add_outlook(Norm& norm, std::vector<Game> rounds, const Rules& rules) {
    const auto unpaired = static_cast<int>(std::ranges::count_if(rounds, is_unpaired));
    fill_in(rounds, {{}, unpaired, unpaired});
    const Attempt attempt(rounds, rules);
    const std::size_t left = attempt.to_play();
    if (left > 0 && norm.achieved) {
        norm.score_needed = 0;
    } else if (left > 0) {
        find_score_needed(norm, attempt);
    }
    for (int halves = 0; !norm.achieved && unpaired > 0 && unpaired <= most_unpaired &&
                         std::cmp_less_equal(halves, 2 * left);
         ++halves) {
        if (auto demand = demand_for(halves, rounds, rules)) {
            norm.demands.push_back(std::move(*demand));
        }
    }
    norm.verdict = verdict_on(norm, left, rounds, rules);
}

} // namespace kfactor::detail::norms
