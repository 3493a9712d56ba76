// Glicko-2 as Lichess runs it. Sources: the rating modules of lichess-org/lila and scalachess.

#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "systems/glicko/deviation.hpp"
#include "systems/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace kfactor::detail {
namespace lichess {
namespace {

constexpr double tau = 0.75;
constexpr double periods_a_day = 0.21436;
constexpr double active_rd = 50;
constexpr double lowest_rd = 45;
constexpr double new_rd = 500;
constexpr double new_rating = 1500;
constexpr double new_volatility = 0.09;

/// What a gain is multiplied by, to offset deflation.
double gain_factor(const Context& context, Date day) {
    if (!context.variant.empty()) {
        return one_of(context.variant, {"atomic", "antichess"}) ? 1.02 : 1;
    }
    switch (context.speed) {
    case Speed::ultrabullet:
        return 1.013;
    case Speed::blitz:
        return 1.005;
    case Speed::rapid:
        return 1.015;
    case Speed::correspondence:
        return 1;
    default: // bullet and classical; lowered on an unknown day after April 2025
        return day < Date{2025, 5, 1} ? 1.015 : 1.010;
    }
}

double colour_advantage(Colour colour, const Context& context, Date day) {
    if (colour == Colour::unknown || day < Date{2025, 11, 18} ||
        !one_of(context.variant, {"", "crazyhouse"})) {
        return 0;
    }
    return (colour == Colour::white ? 1 : -1) * (context.variant.empty() ? 11.782457 : 20.30966);
}

class Lichess final : public System {
public:
    Lichess()
        : System({
              .name = "lichess",
              .title = "Lichess",
              .summary = "Glicko-2 as Lichess runs it, game by game.",
              .inputs = {"speed", "rd", "volatility", "opponent-rds", "colours"},
              .speeds = {Speed::blitz, Speed::ultrabullet, Speed::bullet, Speed::rapid,
                         Speed::classical, Speed::correspondence},
              .game_by_game = true,
              .provisional_mark = "?",
              .skips_casual = true,
          }) {}

    void prepare(Player& player, const Context& context, Notes& notes) const override {
        const bool is_new =
            !player.rating || (context.from_history && player.rating == new_rating && !player.rd);
        if (is_new) {
            notes.add("The player starts as a new account.");
        }
        glicko::start_with(player, new_rating, is_new ? new_rd : active_rd, notes);
        player.volatility = player.volatility.value_or(is_new ? new_volatility : 0.06);
    }

    void advance(Player& player, Moment now, const Context& /*context*/,
                 Notes& /*notes*/) const override {
        if (player.rd && player.volatility && player.last_rated.date.known()) {
            const double periods =
                std::max(days_between(player.last_rated, now), 0.0) * periods_a_day;
            player.rd = std::clamp(
                std::hypot(*player.rd, glicko::scale * *player.volatility * std::sqrt(periods)),
                lowest_rd, new_rd);
        }
    }

    // A shown rating is truncated, so the real one lies up to a point above it.
    double reconcile(std::optional<double> computed, double shown) const override {
        const double whole = std::floor(shown);
        return std::clamp(computed.value_or(shown == new_rating ? shown : whole + 0.5), whole,
                          whole + 0.999999);
    }

    Speed speed_of(const Timing& timing) const override {
        if (timing.named) {
            return timing.named == Speed::standard ? Speed::classical : *timing.named;
        }
        const double seconds = timing.base + 40 * timing.increment;
        for (const auto& [below, speed] : {std::pair{30, Speed::ultrabullet},
                                           {180, Speed::bullet},
                                           {480, Speed::blitz},
                                           {1500, Speed::rapid},
                                           {21'600, Speed::classical}}) {
            if (seconds < below) {
                return speed;
            }
        }
        return Speed::correspondence;
    }

    double published(double rating) const override { return std::floor(rating); }

    bool provisional(const Player& player) const override { return player.rd >= 110; }

private:
    // As the default, without the rows and details that a pool has no use for.
    double exchange(Player& white, Player& black, const Duel& duel,
                    const Context& context) const override {
        Rated whites;
        Rated blacks;
        advance(white, duel.when, context, whites.notes);
        advance(black, duel.when, context, blacks.notes);
        GameRow white_row{game_of(duel, Colour::white, black)};
        GameRow black_row{game_of(duel, Colour::black, white)};
        whites.after = std::move(white);
        blacks.after = std::move(black);
        play_one(whites, white_row, context);
        play_one(blacks, black_row, context);
        white = std::move(whites.after);
        black = std::move(blacks.after);
        white.last_rated = black.last_rated = duel.when;
        return *white_row.expected;
    }

    void compute(Rated& rated, const Context& context) const override {
        rated.change = 0;
        for (GameRow& row : rated.rows) {
            if (row.counted) {
                play_one(rated, row, context);
                *rated.change += *row.change;
            }
        }
        if (!context.from_history) {
            rated.notes.add("Lichess hides the decimals and cuts them off for display, so from "
                            "whole numbers its figure can differ by a point.");
        }
        glicko::add_details(rated);
    }

    static void play_one(Rated& rated, GameRow& row, const Context& context) {
        Player& player = rated.after;
        const Game& game = row.game;
        const Date day = game.when.date.known() ? game.when.date : context.date;
        const double opponent =
            *game.opponent +
            (context.from_history && *game.opponent == std::floor(*game.opponent) ? 0.5 : 0);
        const double advantage = colour_advantage(game.colour, context, day);
        const auto evidence =
            glicko::weigh(*player.rating + advantage - opponent,
                          glicko::opponent_rd(game, active_rd, rated.notes), game.score);

        // Unlike the paper, no period is added to the RD: it has aged by the clock already.
        double volatility = glicko::new_volatility(*player.rd, *player.volatility,
                                                   evidence.information, evidence.surprise, tau);
        double rd = glicko::narrowed(*player.rd, evidence.information);
        double change = glicko::gain(rd, evidence.surprise);
        const double factor = change > 0 ? gain_factor(context, day) : 1;
        change *= factor;
        if (game.against_bot) {
            change /= 2;
            rd = std::midpoint(rd, *player.rd);
            volatility = std::midpoint(volatility, *player.volatility);
            row.note = "half against a bot";
        }
        if (std::abs(change) > 700) {
            change = std::copysign(700, change);
            row.note = "limited to 700";
        }
        row.expected = evidence.expected;
        row.change = change;
        player.rd = rd;
        if (context.explain) {
            glicko::explain(rated, evidence, row);
            explain_extras(rated, advantage, factor, change);
        }
        store(rated, *player.rating + change, rd, volatility);
    }

    static void explain_extras(Rated& rated, double advantage, double factor, double change) {
        if (advantage != 0) {
            rated.working.insert(rated.working.begin(), fmt::format("The colour is worth {} points",
                                                                    show_change(advantage)));
        }
        if (factor != 1) {
            rated.working.push_back(
                fmt::format("A gain is multiplied by {}: {}", factor, show_change(change)));
        }
    }

    static void store(Rated& rated, double rating, double rd, double volatility) {
        if (rating <= 0 || rating >= 4000 || volatility >= 0.2) {
            rated.notes.warn("Lichess takes such values for a fault, and resets the account.");
            rating = new_rating;
            rd = new_rd;
            volatility = new_volatility;
        }
        if (rating < 400) {
            rated.notes.add("The rating is held at Lichess's floor of 400.");
        }
        rated.after.rating = std::max(rating, 400.0);
        rated.after.rd = std::clamp(rd, lowest_rd, new_rd);
        rated.after.volatility = std::min(volatility, 0.1);
    }
};

} // namespace
} // namespace lichess

const System& lichess_system() {
    static const lichess::Lichess system;
    return system;
}

} // namespace kfactor::detail
