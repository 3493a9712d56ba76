// Glickman and Doan, "The US Chess Rating system", 26 July 2025. Section numbers are its.

#include "systems/counted.hpp"
#include "systems/list.hpp"
#include "systems/logistic.hpp"
#include "systems/uschess/formulas.hpp"
#include "systems/uschess/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

namespace kfactor::detail {
namespace uschess {
namespace {

constexpr double absolute_floor = 100;

std::vector<Encounter> encounters_in(std::span<const GameRow> rows) {
    std::map<std::pair<std::size_t, std::string_view>, std::size_t> ids;
    std::vector<Encounter> games;
    for (const GameRow& row : rows) {
        if (row.counted) { // opponents with neither number nor name are taken to differ
            const Game& game = row.game;
            const bool known = game.against.number > 0 || !game.against.name.empty();
            games.push_back(
                {*game.opponent, game.score,
                 known ? ids.try_emplace({game.against.number, game.against.name}, games.size())
                             .first->second
                       : games.size()});
        }
    }
    return games;
}

/// US Chess first gives an unrated opponent a rating from the whole section, which is not at hand.
void estimate_unrated(Rated& rated, const Start& start, const Context& context) {
    const auto rating = assumed_opponent(rated.rows | std::views::transform(&GameRow::game),
                                         start.rating, context.tuning);
    int estimated = 0;
    for (GameRow& row : rated.rows) {
        if (row.game.status == Status::played && !row.game.opponent && !row.game.against.missing) {
            row.game.opponent = rating;
            row.counted = true;
            row.note = "unrated, estimated";
            ++estimated;
        }
    }
    if (estimated > 0) {
        describe_estimate(*rating, rated.notes);
    }
}

/// Section 5. Of the career behind the personal floor, only the games rated here are known.
double floor_for(Rated& rated, const CountedSums& total, bool established, Date day) {
    rated.after.floor_credit += 2 * total.half_points + (total.games >= 3 ? 1 : 0);
    double floor =
        absolute_floor + (day >= Date{2008, 8, 7} ? std::min(rated.after.floor_credit, 50) : 0);
    const double peak =
        std::max(rated.before.peak.value_or(0), established ? *rated.before.rating : 0);
    const double earned = std::min(std::floor((std::round(peak) - 200) / 100) * 100, 2100.0);
    if (earned >= (day >= Date{2010, 4, 1} ? 1200 : 1400)) {
        floor = earned;
    }
    return floor;
}

PastResults past_after(const Start& start, const CountedSums& total) {
    for (const auto& [past, halves] :
         {std::pair{PastResults::all_won, 2 * total.games}, {PastResults::all_lost, 0}}) {
        if ((start.games == 0 || start.past == past) && total.half_points == halves) {
            return past;
        }
    }
    return PastResults::mixed;
}

class UsChess final : public System {
public:
    UsChess()
        : System({
              .name = "uschess",
              .other_name = "uscf",
              .title = "US Chess",
              .summary = "US Chess's rules, with provisional ratings, bonus and floors.",
              .inputs = {"games", "peak", "speed", "birth-year", "age", "past", "fide-rating",
                         "cfc-rating", "dual-rated", "quick-rating", "quick-opponents", "match"},
              .speeds = {Speed::standard, Speed::rapid, Speed::blitz},
              .batches = {.by = Batching::event},
              .reading = {.takes_uscf_ratings = true, .letter_results = true},
              .display = {.list_names = {"Regular", "Quick", "Blitz"}},
          }) {}

    std::optional<KChoice> k_factor(const Player& player, const Context& context) const override {

        const Start start = start_of(player, context.date);
        const double effective = effective_games(start, context.date);
        return KChoice{
            k_for(start.rating, effective, 4, context),
            fmt::format("K falls with the effective games, here {:.1f}, and the event's games{}.",
                        effective,
                        start.games <= 8 ? "; up to 8 games, a special formula without K applies"
                                         : ""),
            player.games || !player.rating
                ? "Assumed: an event of 4 games."
                : "Assumed: an event of 4 games, and 50 or more earlier ones."};
    }

    // A plain rating is established, since US Chess prints any other with its games.
    std::vector<Supposition> suppositions(const Player& player,
                                          const Context& /*context*/) const override {
        std::vector<Supposition> all;
        if (!player.rating && !player.age && !player.birth_year) {
            all.emplace_back("aged 10", player).player.age = 10;
        }
        return all;
    }

    double reconcile(std::optional<double> computed, double shown) const override {
        return computed && published(*computed) == published(shown) ? *computed : shown;
    }

    // Section 1: Regular, Quick and Blitz.
    Speed speed_of(const Timing& timing) const override {
        return !timing.named && timing.minutes() >= 30 ? Speed::standard : System::speed_of(timing);
    }

    void adapt(Context& context, const Timing& timing) const override {
        context.tuning.dual_rated |= timing.minutes() >= 30 && timing.minutes() <= 65;
    }

    bool provisional(const Player& player) const override {
        return player.games && *player.games < established_games;
    }

    // Section 4.2's winning expectancy. That of a row is against a rating which holds the results.
    double expected_score(const Player& white, const Player& black, const Duel& /*duel*/,
                          const Context& /*context*/) const override {
        return logistic_expectation(*white.rating - *black.rating);
    }

    // Steps 1 to 4 of section 1. `compute` is step 5.
    void weigh_opposition(std::span<Player> players, std::span<const Pairing> pairings,
                          const Context& context) const override {
        std::vector<Start> starts;
        for (Player& player : players) {

            player.rating = starts.emplace_back(start_of(player, context.date)).rating;
        }
        const auto pass = [&](auto rating_of) {
            std::vector<std::vector<Encounter>> games(players.size());
            for (const Pairing& pairing : pairings) {
                if (pairing.result.status == Status::played && pairing.black != Pairing::nobody) {
                    games[pairing.white].push_back({*players[pairing.black].rating,
                                                    pairing.result.white,
                                                    static_cast<std::size_t>(pairing.black)});
                    games[pairing.black].push_back({*players[pairing.white].rating,
                                                    pairing.result.black,
                                                    static_cast<std::size_t>(pairing.white)});
                }
            }
            for (std::size_t index = 0; index < players.size(); ++index) {
                players[index].rating =
                    std::max(rating_of(starts[index], games[index]), absolute_floor);
            }
        };
        pass([](const Start& start, std::span<const Encounter> games) {
            return start.games == 0 ? special_rating(start, 1, games) : start.rating;
        });
        pass([&](const Start& start, std::span<const Encounter> games) {
            return update(start, games, context).rating;
        });
    }

private:
    void compute(Rated& rated, const Context& context) const override {
        const Start start = start_of(rated.before, context.date);
        estimate_unrated(rated, start, context);
        const std::vector<Encounter> games = encounters_in(rated.rows);
        if (games.empty()) {
            rated.change = rated.before.rating ? std::optional(0.0) : std::nullopt;
            return;
        }
        const Update result = update(start, games, context);
        for (GameRow& row : rated.rows) {
            if (row.counted && rated.before.rating) {
                row.expected = result.special
                                   ? linear_expectation(start.rating, *row.game.opponent)
                                   : logistic_expectation(start.rating - *row.game.opponent);
                row.change =
                    result.special
                        ? std::nullopt
                        : std::optional(result.k * (points(row.game.score) - *row.expected));
            }
        }
        rated.k = result.special ? std::nullopt : std::optional(result.k);
        rated.change =
            rated.before.rating ? std::optional(result.rating - start.rating) : std::nullopt;
        rated.details = {{"formula", "Formula", result.special ? "special" : "standard", 0, true},
                         {"bonus", "Bonus", result.bonus, 2, true, true},
                         {"effective_games", "Effective games", result.effective_games, 1}};

        const CountedSums total = tally(rated.rows);
        const double floor = floor_for(
            rated, total, rated.before.rating && !provisional(rated.before), context.date);
        const Settled stored = settled(result.rating, start, floor, context);
        rated.after.rating = result.rating;
        if (stored.at_floor || stored.match_limited) {
            rated.adjust(stored.at_floor ? "floor" : "limit on a match", stored.rating);
        }
        rated.after.rating = stored.rating;
        rated.after.past = past_after(start, total);
        if (!rated.before.rating) {
            rated.after.games = static_cast<int>(start.games) + total.games;
        }

        describe_status(rated, total.games);
        describe_start(rated.before, start, context.date, rated.notes);
        describe_settling(stored, rated.notes);
        describe_update(rated, result, context);
        if (context.explain && games.size() == 1) {
            explain(rated, start, result);
        }
    }
};

} // namespace
} // namespace uschess

const System& uschess_system() {
    static const uschess::UsChess system;
    return system;
}

} // namespace kfactor::detail
