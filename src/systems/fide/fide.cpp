// FIDE Rating Regulations (B.02) and their rapid and blitz twin. Clause numbers are those of the
// edition of 1 March 2024.

#include "model/mention.hpp"
#include "systems/counted.hpp"
#include "systems/fide/changes.hpp"
#include "systems/fide/editions.hpp"
#include "systems/fide/first_rating.hpp"
#include "systems/fide/k_guide.hpp"
#include "systems/fide/tables.hpp"
#include "systems/fide/thinking_time.hpp"
#include "systems/fide/wording.hpp"
#include "systems/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace fide {
namespace {

int whole(double rating) {
    return static_cast<int>(std::lround(rating));
}

Date first_day_of(const Game& game, const Context& context) {
    return game.event.start.known() ? game.event.start : context.date;
}

const Edition& edition_of(const Game& game, const Context& context) {
    return edition(first_day_of(game, context), context.speed);
}

Date list_of(const Context& context) {
    return context.period.known() ? context.period : usual_list(context.date);
}

/// 1.1.
void leave_out_too_fast(Rated& rated, const Context& context) {
    for (GameRow& row : rated.rows) {
        if (!row.counted || context.speed != Speed::standard) {
            continue;
        }
        const Game& game = row.game;
        const auto own = game.shown.rating ? game.shown.rating : rated.before.rating;
        const int needed =
            minutes_needed(*std::max(own, game.opponent), first_day_of(game, context));
        if (const auto minutes = too_few_minutes(game.timing, needed)) {
            row.counted = false;
            describe_too_fast(*minutes, needed, row, rated, context);
        }
    }
}

void warn_of_odd_ratings(Rated& rated, const Context& context) {
    for (const GameRow& row : rated.rows) {
        for (const std::optional<double> rating : {row.game.opponent, rated.before.rating}) {
            if (row.counted && rating) {
                warn_of_odd_rating(*rating, edition_of(row.game, context), rated.notes);
            }
        }
    }
}

/// The games that stay counted, still without their K.
std::vector<RatedGame> rated_games(Rated& rated, const Context& context) {
    std::vector<RatedGame> games;
    for (GameRow& row : rated.rows) {
        if (!row.counted) {
            continue;
        }
        // Ratings are those of the list on which the event began, not the latest (7.1.1).
        const Game& played = row.game;
        const RatedGame game{&edition_of(played, context),
                             whole(played.shown.rating.value_or(*rated.before.rating)),
                             whole(*played.opponent),
                             played.against.at_limit,
                             played.score,
                             played.event.number};
        row.counted = !gap_is_too_wide(game);
        if (row.counted) {
            games.push_back(game);
        } else {
            describe_too_wide_gap(row, rated);
        }
    }
    return games;
}

class Fide final : public System {
public:
    Fide()
        : System({
              .name = "fide",
              .title = "FIDE",
              .summary = "FIDE's own rules, exact to the hundredth.",
              .inputs = {"k",          "games",  "birth-year",    "peak",      "speed",
                         "last-day",   "period", "earlier-games", "titles",    "federations",
                         "federation", "held",   "woman",         "norms",     "pairing",
                         "exempt",     "host",   "new-k",         "new-games", "tune"},
              .speeds = {Speed::standard, Speed::rapid, Speed::blitz},
              .batches = {.by = Batching::period,
                          .monthly = true,
                          .longest_event = 30, // 4.1
                          .by_ratings_alone = true},
              .comparison = {.with = "elo",
                             .departure =
                                 "FIDE reads the expected score from a table, to two decimals",
                             .lowest_listed = 1400},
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
        return game.event.period.known() ? game.event.period : usual_list(game.event.end);
    }

    std::optional<KChoice> k_factor(const Player& player, const Context& context) const override {
        const KRule rule = edition(context.date, context.speed).k_rule;
        if (rule == KRule::from_15) {
            return k_before_2014(player, context.date);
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

    std::vector<Supposition> suppositions(const Player& player,
                                          const Context& context) const override {
        return guide_suppositions(player, context.date.year);
    }

    // B.01 1.4.8. The 400-point limit plays no part in it.
    double performance(std::span<const GameRow> rows) const override {
        const CountedSums total = tally(rows);
        return rounded_mean(std::llround(total.opponents), total.games) +
               rating_difference(total.half_points, total.games);
    }

    double expected_score(const Player& white, const Player& black, const Duel& /*duel*/,
                          const Context& context) const override {
        const RatedGame game{&edition(context.date, context.speed), whole(*white.rating),
                             whole(*black.rating)};
        return gap_is_too_wide(game) ? 0.5 : change_of(game).expected / 100.0;
    }

private:
    int move_by(Player& player, std::span<const PeriodGame> played,
                const Context& context) const override {
        RatedGame game{.rules = &edition(context.date, context.speed),
                       .own = whole(*player.rating),
                       .k = player.k ? *player.k : k_factor(player, context)->k};
        std::vector<RatedGame> games;
        games.reserve(played.size());
        for (const PeriodGame& one : played) {
            game.opponent = whole(one.opponent);
            game.score = one.score;
            if (!gap_is_too_wide(game)) {
                games.push_back(game);
            }
        }
        long long sum = 0;
        for (const GameChange& change : changes_of(games)) {
            sum += change.gain;
        }
        player.rating = static_cast<double>(game.own + rounded_change(sum, list_of(context)));
        return static_cast<int>(games.size());
    }

    void compute(Rated& rated, const Context& context) const override {
        const Date list = list_of(context);
        leave_out_too_fast(rated, context);
        warn_of_odd_ratings(rated, context);
        rated.after.delisted = false;
        if (!rated.before.rating) {
            rate_newcomer(rated, context, list);
            return;
        }
        const int old_rating = whole(*rated.before.rating);
        rate_games(rated, context, list);

        const int floor = edition(list, context.speed).floor;
        rated.after.delisted =
            old_rating >= floor && std::max(rated.after.rating, rated.after.floor) < floor;
        if (rated.after.delisted) {
            rated.notes.warn(fmt::format("The rating falls below {}: the player is unrated on the "
                                         "next list, and starts again as a newcomer (7.2.1).",
                                         floor));
        }
    }

    /// The K of games that state none. If all do, the rules are not asked and say nothing.
    double usual_k(Rated& rated, const Context& context) const {
        const auto stated = std::ranges::find_if(
            rated.rows, [](const GameRow& row) { return row.game.shown.k.has_value(); });
        const bool all_stated =
            stated != rated.rows.end() && std::ranges::all_of(rated.rows, [](const GameRow& row) {
                return !row.counted || row.game.shown.k;
            });
        return all_stated ? *stated->game.shown.k : choose_k(*this, rated, context);
    }

    void rate_games(Rated& rated, const Context& context, Date list) const {
        std::vector<RatedGame> games = rated_games(rated, context);
        rated.k = usual_k(rated, context);
        std::vector<GameRow*> rows;
        for (GameRow& row : rated.rows) {
            if (row.counted) {
                games[rows.size()].k = row.game.shown.k.value_or(*rated.k);
                rows.push_back(&row);
            }
        }

        const std::vector<GameChange> changes = changes_of(games);
        long long sum = 0;
        for (std::size_t index = 0; index < games.size(); ++index) {
            const GameChange& change = changes[index];
            GameRow& row = *rows[index];
            row.rating =
                row.game.shown.rating != rated.before.rating ? row.game.shown.rating : std::nullopt;
            row.expected = change.expected / 100.0;
            row.change = static_cast<double>(change.gain) / point;
            rated.k = change.k;
            sum += change.gain;
            describe_change(games[index], change, games.size(), row, rated);
        }
        const int old_rating = whole(*rated.before.rating);
        const long long rounded = rounded_change(sum, list);
        rated.change = static_cast<double>(sum) / point;
        rated.after.rating = static_cast<double>(old_rating + rounded);

        describe_rounding(sum, rounded, rated.notes);
        if (context.explain && games.size() == 1) {
            rated.working = working_of(games[0], changes[0], old_rating, rounded);
        }
    }
};

} // namespace
} // namespace fide

const System& fide_system() {
    static const fide::Fide system;
    return system;
}

} // namespace kfactor::detail
