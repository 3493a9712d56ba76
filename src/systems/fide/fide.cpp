// FIDE Rating Regulations (B.02) and their rapid and blitz twin. Clause numbers are those of the
// edition of 1 March 2024.

#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "systems/counted.hpp"
#include "systems/fide/editions.hpp"
#include "systems/fide/first_rating.hpp"
#include "systems/fide/k_guide.hpp"
#include "systems/fide/tables.hpp"
#include "systems/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace fide {
namespace {

// K is held in millionths, so that a K with decimals stays in integers too.
constexpr long long k_unit = 1'000'000;
constexpr long long point = 100 * k_unit;

int whole(double rating) {
    return static_cast<int>(std::lround(rating));
}

const Edition& edition_of(const Game& game, const Context& context) {
    return edition(game.event_start.known() ? game.event_start : context.date, context.speed);
}

/// Ratings are those of the list on which the event began, not the latest (7.1.1).
int own_rating(const GameRow& row, const Rated& rated) {
    return whole(row.game.own_rating.value_or(*rated.before.rating));
}

int lead_of(const GameRow& row, const Rated& rated) {
    return own_rating(row, rated) - whole(*row.game.opponent);
}

void name_rule(Rated& rated, std::string rule) {
    if (std::ranges::find(rated.rules, rule) == rated.rules.end()) {
        rated.rules.push_back(std::move(rule));
    }
}

void warn_of_odd_ratings(Rated& rated, const Context& context) {
    const auto check = [&](std::optional<double> rating, int floor) {
        if (rating && *rating < floor) {
            rated.notes.warn(fmt::format(
                "A rating below {} is used as given, but FIDE would treat it as unrated.", floor));
        }
        if (rating && *rating != whole(*rating)) {
            rated.notes.warn(
                "FIDE's ratings are whole numbers, so those with decimals were rounded.");
        }
    };
    for (const GameRow& row : rated.rows) {
        if (row.counted) {
            check(row.game.opponent, edition_of(row.game, context).floor);
            check(rated.before.rating, edition_of(row.game, context).floor);
        }
    }
}

/// Rapid and blitz 7.3.1.
void drop_600_gaps(Rated& rated, const Context& context) {
    for (GameRow& row : rated.rows) {
        if (row.counted && edition_of(row.game, context).drops_600_gaps &&
            std::abs(lead_of(row, rated)) >= 600 &&
            std::max(own_rating(row, rated), whole(*row.game.opponent)) > 2600) {
            row.counted = false;
            row.note = "600-point rule, not rated";
            name_rule(rated, "the 600-point rule");
            rated.notes.add("A rapid or blitz game is not rated when the gap is 600 or more and a "
                            "player is above 2600 (7.3.1).");
        }
    }
}

/// The row of each event in which the player is the clearest favourite.
std::map<int, const GameRow*> widest_gaps(const Rated& rated) {
    const auto width = [&](const GameRow& row) {
        const int lead = lead_of(row, rated);
        return row.game.opponent_at_limit && lead > 0 ? std::numeric_limits<int>::max() : lead;
    };
    std::map<int, const GameRow*> widest;
    for (const GameRow& row : rated.rows) {
        if (row.counted) {
            const GameRow*& best = widest[row.game.event_number];
            best = best == nullptr || width(row) > width(*best) ? &row : best;
        }
    }
    return widest;
}

/// 8.3.1: the rating difference as it enters the table.
int limited_lead(GameRow& row, Rated& rated, const Edition& rules, const GameRow* widest) {
    const int lead = lead_of(row, rated);
    const int limit = rules.gap_limit;
    if (std::abs(lead) <= limit && !row.game.opponent_at_limit) {
        return lead;
    }
    if (rules.no_limit_from_2650 && own_rating(row, rated) >= 2650) {
        row.note = "no 400 limit from 2650";
        rated.notes.add("Since October 2025 the 400-point limit does not apply to a player rated "
                        "2650 or more (8.3.1).");
        return lead;
    }
    if (rules.limit_helps_once) {
        rated.notes.add("From 2022 to February 2024 the 400-point limit helped a favourite once "
                        "per event (8.3.1). The underdog is taken as limited in every game.");
        if (lead > 0 && &row != widest) {
            row.note = "400 limit used up";
            return lead;
        }
    }
    row.note = std::abs(lead) > limit ? fmt::format("gap of {} counts as {}", std::abs(lead), limit)
                                      : fmt::format("gap counts as {}", limit);
    name_rule(rated, fmt::format("the {}-point limit", limit));
    return std::clamp(lead, -limit, limit);
}

/// 8.3.3: K times the period's games may not exceed 700.
double limited_k(double k, int games, Rated& rated) {
    if (k * games <= 700) {
        return k;
    }
    const int limited = 700 / games;
    name_rule(rated, "the limit of 700 on K times games");
    rated.notes.add(
        fmt::format("K is cut from {} to {}, because K × {} games may not exceed 700 (8.3.3).",
                    show_number(k), limited, games));
    return limited;
}

/// 8.3.4: once for the period, halves away from zero.
long long rounded_change(long long change, Date list, Rated& rated) {
    const bool negative_half = change % point == -point / 2;
    if (negative_half && list < Date{2018, 11, 1}) {
        rated.notes.add(
            "Before the list of November 2018, FIDE rounded a half upwards even in a loss.");
        return change / point;
    }
    if (negative_half) {
        rated.notes.add("A half is rounded away from zero (8.3.4).");
    }
    return (change + (change < 0 ? -point : point) / 2) / point;
}

void explain(Rated& rated, const GameRow& row, int lead) {
    const int real = lead_of(row, rated);
    rated.working = {
        fmt::format("Difference = {} − {} = {}{}", own_rating(row, rated),
                    whole(*row.game.opponent), real,
                    real == lead ? "" : fmt::format(", limited to {}", lead)),
        fmt::format("Expected score = {:.2f}, from FIDE's table 8.1.2", *row.expected),
        fmt::format("Change = {} × ({} − {:.2f}) = {}", show_number(*rated.k),
                    points(row.game.score), *row.expected, show_change(*row.change)),
    };
}

class Fide final : public System {
public:
    Fide()
        : System({
              .name = "fide",
              .title = "FIDE",
              .summary = "FIDE's own rules, exact to the hundredth.",
              .inputs = {"k", "games", "birth-year", "peak", "speed", "new-k", "new-games", "tune"},
              .speeds = {Speed::standard, Speed::rapid, Speed::blitz},
              .batching = Batching::period,
              .monthly = true,
              .compare_with = "elo",
              .departure = "FIDE reads the expected score from a table, to two decimals",
              .lowest_listed = 1400,
              .longest_event = 30, // 4.1

          }) {}

    // Rapid and blitz 7.2.1. The K of such a player is not laid down.
    void prepare(Player& player, const Context& context, Notes& notes) const override {
        if (!player.rating && player.standard_rating && context.speed != Speed::standard) {
            player.rating = player.standard_rating;
            player.games = player.games.value_or(0);
            player.k = player.k.value_or(40);
            notes.add(fmt::format(
                "With no {} rating, the standard rating is used (7.2.1), at K 40 unless given.",
                to_string(context.speed)));
        }
    }

    void advance(Player& player, Moment now, const Context& context, Notes& notes) const override {
        if (context.private_pool) {
            return;
        }
        if (player.delisted) { // 7.2.1
            player = {.k = player.k,
                      .floor = player.floor,
                      .ceiling = player.ceiling,
                      .peak = player.peak,
                      .birth_year = player.birth_year};
        }
        constexpr Date raise{2024, 3, 1};
        if (player.rating && *player.rating < 2000 && player.last_rated.date.known() &&
            player.last_rated.date <= raise && raise < now.date) {
            const int lift = rounded_mean(2LL * (2000 - whole(*player.rating)), 5);
            notes.add(fmt::format(
                "In March 2024 FIDE raised ratings under 2000 by 40% of the distance: here by {}.",
                lift));
            *player.rating += lift;
        }
    }

    // FIDE revises its lists, and a log may lack games, so the rating it used is the surer base.
    double reconcile(std::optional<double> /*computed*/, double shown) const override {
        return shown;
    }

    Date period_of(const Game& game, const Context& /*context*/) const override {
        return game.period.known() ? game.period : usual_list(game.event_end);
    }

    std::optional<KChoice> k_factor(const Player& player, const Context& context) const override {
        const KRule rule = edition(context.date, context.speed).k_rule;
        if (rule == KRule::not_known) {
            KChoice choice{20, "K followed other rules before July 2014.",
                           "Assumed: 20; give the real one with " KFACTOR_OPTION("k") "."};
            choice.assumption_mentions = unmark(choice.assumptions);
            return choice;
        }
        if (rule == KRule::always_20) {
            return KChoice{20, "K was 20 for everybody in rapid and blitz until October 2022."};
        }
        KChoice choice = guide_k(player, context.date.year);
        if (rule == KRule::to_birthday && player.birth_year == context.date.year - 18 &&
            choice.k == 40 && player.games.value_or(30) >= 30) {
            choice.reason =
                "Before 2022, K was 40 for a junior under 2300 until the 18th birthday.";
            choice.assumptions = "Assumed: that birthday is still to come.";
        }
        return choice;
    }

    // B.01 1.4.8. The 400-point limit plays no part in it.
    double performance(std::span<const GameRow> rows) const override {
        const Tally total = tally(rows);
        return rounded_mean(std::llround(total.opponents), total.games) +
               rating_difference(total.half_points, total.games);
    }

private:
    void compute(Rated& rated, const Context& context) const override {
        const Date list = context.period.known() ? context.period : usual_list(context.date);
        warn_of_odd_ratings(rated, context);
        rated.after.delisted = false;
        if (!rated.before.rating) {
            rate_newcomer(rated, context, list);
            return;
        }
        drop_600_gaps(rated, context);
        const long long change = sum_changes(rated, context);
        const long long rounded = rounded_change(change, list, rated);
        const int old_rating = whole(*rated.before.rating);
        rated.change = static_cast<double>(change) / point;
        rated.after.rating = static_cast<double>(old_rating + rounded);
        if (!rated.working.empty()) {
            rated.working.push_back(
                fmt::format("New rating = {} {} {} = {}, with the change rounded", old_rating,
                            rounded < 0 ? "−" : "+", std::abs(rounded), old_rating + rounded));
        }

        const int floor = edition(list, context.speed).floor;
        rated.after.delisted =
            old_rating >= floor && std::max(rated.after.rating, rated.after.floor) < floor;
        if (rated.after.delisted) {
            rated.notes.warn(fmt::format("The rating falls below {}: the player is unrated on the "
                                         "next list, and starts again as a newcomer (7.2.1).",
                                         floor));
        }
    }

    /// 8.3.2: fills in the rows and returns their sum, in units of `point`.
    long long sum_changes(Rated& rated, const Context& context) const {
        const int games = tally(rated.rows).games;
        const auto widest = widest_gaps(rated);
        const auto stated = std::ranges::find_if(
            rated.rows, [](const GameRow& row) { return row.game.own_k.has_value(); });
        const bool all_stated =
            stated != rated.rows.end() && std::ranges::all_of(rated.rows, [](const GameRow& row) {
                return !row.counted || row.game.own_k;
            });
        const double usual_k = all_stated ? *stated->game.own_k : choose_k(*this, rated, context);
        rated.k = usual_k;

        long long change = 0;
        for (GameRow& row : rated.rows) {
            if (!row.counted) {
                continue;
            }
            const Edition& rules = edition_of(row.game, context);
            const double k = row.game.own_k.value_or(usual_k);
            rated.k = rules.limits_k_to_700 ? limited_k(k, games, rated) : k;
            row.rating =
                row.game.own_rating != rated.before.rating ? row.game.own_rating : std::nullopt;
            const int lead = limited_lead(row, rated, rules, widest.at(row.game.event_number));
            const int expected = expected_hundredths(lead);
            const long long gain =
                std::llround(*rated.k * k_unit) * (50 * half_points(row.game.score) - expected);
            row.expected = expected / 100.0;
            row.change = static_cast<double>(gain) / point;
            change += gain;
            if (context.explain && games == 1) {
                explain(rated, row, lead);
            }
        }
        return change;
    }
};

} // namespace
} // namespace fide

const System& fide_system() {
    static const fide::Fide system;
    return system;
}

} // namespace kfactor::detail
