// The German Chess Federation's Wertungsordnung, as from 8 June 2026.

#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/counted.hpp"
#include "systems/dwz/formulas.hpp"
#include "systems/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kfactor::detail {
namespace dwz {
namespace {

constexpr int settled_index = 11;

std::vector<Encounter> encounters_in(std::span<const GameRow> rows) {
    std::vector<Encounter> games;
    for (const GameRow& row : rows) {
        if (row.counted) {
            games.push_back({*row.game.opponent, row.game.score});
        }
    }
    return games;
}

std::optional<double> age_of(const Player& player, Date day) {
    if (player.age) {
        return std::floor(*player.age);
    }
    return player.birth_year ? std::optional<double>(day.year - *player.birth_year) : std::nullopt;
}

/// Empty if nothing that K depends on is assumed.
std::string assumptions_on(const Player& player) {
    std::vector<std::string> assumed;
    if (!player.index) {
        assumed.emplace_back("an index of 11 or more (" KFACTOR_OPTION("index") ")");
    }
    if (!player.age && !player.birth_year) {
        assumed.emplace_back("an age over 25 (" KFACTOR_OPTION("birth-year") ")");
    }
    return assumed.empty() ? "" : fmt::format("Assumed: {}.", listed(assumed, "and"));
}

void rate_newcomer(Rated& rated, const Context& context) {
    Player& player = rated.after;
    std::erase_if(player.qualifying, [&](const QualifyingGame& game) {
        return months_after(game.period, 24) < months_after(context.date, 0);
    });
    for (GameRow& row : rated.rows) {
        if (row.counted) {
            row.note = "towards a first rating";
            player.qualifying.push_back(
                {context.date, static_cast<int>(std::lround(*row.game.opponent)), row.game.score});
        }
    }
    std::vector<Encounter> games;
    games.reserve(player.qualifying.size());
    for (const QualifyingGame& game : player.qualifying) {
        games.push_back({static_cast<double>(game.opponent), game.score});
    }
    const auto performance = performance_of(games);
    if (games.size() < games_for_performance || !performance) {
        const std::size_t missing =
            games_for_performance - std::min(games.size(), games_for_performance);
        rated.details.push_back(
            {"games_missing", "Games missing", static_cast<double>(missing), 0});
        rated.notes.add("No first DWZ yet: it takes 5 games against rated opponents within two "
                        "years, and half a point.");
        return;
    }
    // In a section, the newcomers' ratings were solved together.
    player.rating = player.counted_as.value_or(first_rating(*performance));
    player.index = 1;
    player.qualifying.clear();
    rated.details.push_back({"status", "Status", "estimate"});
    rated.notes.add(
        "A first DWZ is an estimate here: the federation's own can differ by a few points.");
}

void explain(Rated& rated, const CountedSums& game) {
    rated.working = {fmt::format("Expected score = ½ + ½ erf(({} − {}) / 400) = {:.3f}",
                                 show_number(*rated.before.rating), show_number(game.opponents),
                                 game.expected),
                     fmt::format("Change = {} × ({} − {:.3f}) = {}", show_number(*rated.k),
                                 points(game), game.expected, show_change(*rated.change))};
}

class Dwz final : public System {
public:
    Dwz()
        : System({
              .name = "dwz",
              .title = "DWZ",
              .summary = "Germany's rating, under the rules from 8 June 2026.",
              .inputs = {"index", "birth-year", "age", "fide-rating"},
              .jobs = {{"game", "event", "history", "tournament"},
                       "DWZ is rated tournament by tournament."},
              .batches = {.by = Batching::event},
              .since =
                  {{2026, 6, 8},
                   "Until then another formula applied, on ratings that have since been raised."},
          }) {}

    void prepare(Player& player, const Context& /*context*/, Notes& notes) const override {
        if (!player.rating && player.fide_rating) {
            player.rating = player.fide_rating;
            player.index = player.index.value_or(6);
            notes.add("Without a DWZ, the FIDE rating is taken, at index 6 unless given.");
        }
    }

    double reconcile(std::optional<double> /*computed*/, double shown) const override {
        return shown;
    }

    void weigh_opposition(std::span<Player> players, std::span<const Pairing> pairings,
                          const Context& /*context*/) const override {
        weigh(players, pairings);
    }

    std::optional<KChoice> k_factor(const Player& player, const Context& context) const override {
        const auto k = [&](bool below) {
            return k_for(player.rating.value_or(lowest), player.index.value_or(settled_index),
                         age_of(player, context.date), below);
        };
        KChoice choice{
            k(false),
            fmt::format(
                "K follows from index, age and rating. For a score below expectation it is {}.",
                show_number(k(true))),
            assumptions_on(player)};
        choice.assumption_mentions = unmark(choice.assumptions);
        return choice;
    }

    std::vector<Supposition> suppositions(const Player& player,
                                          const Context& /*context*/) const override {
        std::vector<Supposition> all;
        if (!player.age && !player.birth_year) {
            all.emplace_back("20 or younger", player).player.age = 12;
        }
        if (!player.index && player.rating) {
            all.emplace_back("at index 1", player).player.index = 1;
        }
        return all;
    }

    double performance(std::span<const GameRow> rows) const override {
        return performance_of(encounters_in(rows)).value_or(System::performance(rows));
    }

private:
    void compute(Rated& rated, const Context& context) const override {
        if (!rated.before.rating) {
            rate_newcomer(rated, context);
            return;
        }
        const double rating = *rated.before.rating;
        for (GameRow& row : rated.rows) {
            row.expected = row.counted ? std::optional(expectation(rating - *row.game.opponent))
                                       : std::nullopt;
        }
        const CountedSums total = tally(rated.rows);
        rated.change = 0;
        if (total.games == 0) {
            return;
        }
        const int index = rated.before.index.value_or(settled_index);
        const double k = k_for(rating, index, age_of(rated.before, context.date),
                               points(total) < total.expected);
        for (GameRow& row : rated.rows) {
            row.change = row.counted ? k * (points(row.game.score) - *row.expected) : 0;
        }
        rated.k = k;
        rated.change = k * (points(total) - total.expected);
        rated.after.rating = std::round(rating + *rated.change);
        rated.adjust("floor", std::max(*rated.after.rating, lowest));
        if (rated.before.index) {
            rated.after.index = index + 1;
            rated.details.push_back({"new_index", "New index", static_cast<double>(index + 1), 0});
        }
        describe(rated, context);
        if (context.explain && total.games == 1) {
            explain(rated, total);
        }
    }

    static void describe(Rated& rated, const Context& context) {
        if (const std::string assumed = assumptions_on(rated.before); !assumed.empty()) {
            rated.notes.add(assumed);
        }
        if (rated.before.rating < lowest) {
            rated.notes.warn("No DWZ is below 1100 since June 2026. Is this one from before "
                             "ratings were raised?");
        }
        if (rated.before.counted_as > rated.before.rating) {
            rated.details.push_back(
                {"counted_as", "Counts for opponents as", *rated.before.counted_as, 0});
        }
        rated.notes.add(
            context.whole_section
                ? "Opponents count at their first DWZ if they had none, and at their performance "
                  "if that is more than 300 above their rating."
                : "An opponent who gets a first DWZ, or performs more than 300 above their rating, "
                  "counts at that figure. Enter it, or rate the whole tournament.");
    }
};

} // namespace
} // namespace dwz

const System& dwz_system() {
    static const dwz::Dwz system;
    return system;
}

} // namespace kfactor::detail
