// Glicko and Glicko-2 as in Glickman's papers: the games of a period all start from one state.

#include "systems/glicko/deviation.hpp"
#include "systems/list.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace glicko {
namespace {

constexpr double unknown_rd = 350;

/// A period moves each player as if the other stood still, so two who meet often overshoot.
constexpr int most_meetings = 50;

class PeriodSystem : public System {
public:
    using System::System;

    void prepare(Player& player, const Context& /*context*/, Notes& notes) const override {
        start_with(player, 1500, unknown_rd, notes);
    }

    // The last day of the period; the first period begins with the first game.
    Date period_of(const Game& game, const Context& context) const override {
        const int first = day_number(context.date);
        const int period =
            std::max(day_number(game.when.date) - first, 0) / context.tuning.period_days;
        return date_from_day_number(first + (period + 1) * context.tuning.period_days - 1);
    }

    bool provisional(const Player& player) const override { return player.rd >= 110; }

    double expected_score(const Player& white, const Player& black, const Duel& /*duel*/,
                          const Context& /*context*/) const override {
        return forecast(*white.rating - *black.rating, *white.rd, *black.rd);
    }

protected:
    /// 1 for consecutive periods; 0 for a player's first.
    static double periods_since(const Player& player, Moment now, const Context& context) {
        return player.last_rated.date.known()
                   ? std::max(std::round(days_between(player.last_rated, now) /
                                         context.tuning.period_days),
                              0.0)
                   : 0;
    }

    /// Widens the player's RD for the period itself, knowing what its games brought.
    virtual void widen(Rated& rated, double information, double surprise,
                       const Context& context) const = 0;

private:
    void compute(Rated& rated, const Context& context) const override {
        std::vector<std::pair<GameRow*, Evidence>> games;
        double information = 0;
        double surprise = 0;
        for (GameRow& row : rated.rows) {
            if (row.counted) {
                const Evidence evidence =
                    weigh(*rated.before.rating - *row.game.opponent,
                          row.game.against.rd.value_or(unknown_rd), row.game.score);
                games.emplace_back(&row, evidence);
                information += evidence.information;
                surprise += evidence.surprise;
            }
        }
        widen(rated, information, surprise, context);
        const double rd = narrowed(*rated.after.rd, information);
        for (const auto& [row, evidence] : games) {
            row->expected = evidence.expected;
            row->change = gain(rd, evidence.surprise);
            note_guessed_rd(row->game, unknown_rd, rated.notes);
        }
        rated.change = gain(rd, surprise);
        rated.after.rd = rd;
        *rated.after.rating += *rated.change;
        add_details(rated);
        if (context.explain && games.size() == 1) {
            rated.working =
                working_of(games[0].second, *rated.before.rd, rd, games[0].first->game.score);
        }
    }
};

class Glicko1 final : public PeriodSystem {
public:
    Glicko1()
        : PeriodSystem({
              .name = "glicko",
              .title = "Glicko",
              .summary = "Glickman's system, which tracks how certain each rating is.",
              .inputs = {"rd", "opponent-rds", "sequential", "period-days", "c"},
              .batches = {.by = Batching::period, .most_meetings = most_meetings},
          }) {}

    // Step 1.
    void advance(Player& player, Moment now, const Context& context,
                 Notes& /*notes*/) const override {
        if (const double periods = periods_since(player, now, context); player.rd && periods > 0) {
            player.rd =
                std::min(std::hypot(*player.rd, context.tuning.c * std::sqrt(periods)), unknown_rd);
        }
    }

private:
    void widen(Rated& /*rated*/, double /*information*/, double /*surprise*/,
               const Context& /*context*/) const override {}
};

class Glicko2 final : public PeriodSystem {
public:
    Glicko2()
        : PeriodSystem({
              .name = "glicko2",
              .title = "Glicko-2",
              .summary = "Glicko with a volatility, which tracks how erratic a player is.",
              .inputs = {"rd", "opponent-rds", "volatility", "tau", "sequential", "period-days"},
              .batches = {.by = Batching::period, .most_meetings = most_meetings},
          }) {}

    void prepare(Player& player, const Context& context, Notes& notes) const override {
        PeriodSystem::prepare(player, context, notes);
        player.volatility = player.volatility.value_or(0.06);
    }

    // Step 6, once for each period that was missed.
    void advance(Player& player, Moment now, const Context& context,
                 Notes& /*notes*/) const override {
        if (const double missed = periods_since(player, now, context) - 1;
            player.rd && player.volatility && missed > 0) {
            player.rd = std::min(
                std::hypot(*player.rd, scale * *player.volatility * std::sqrt(missed)), widest_rd);
        }
    }

private:
    // The paper has no limits, and without them a run of freak results can overflow.
    static constexpr double widest_rd = 2000;
    static constexpr double highest_volatility = 2;

    // Steps 5 and 6.
    void widen(Rated& rated, double information, double surprise,
               const Context& context) const override {
        Player& player = rated.after;
        if (information > 0) {
            player.volatility = new_volatility(*player.rd, *player.volatility, information,
                                               surprise, context.tuning.tau);
        }
        if (*player.volatility > highest_volatility) {
            rated.notes.warn("The results are so unlikely that the volatility is held at 2, which "
                             "the paper does not do.");
        }
        player.volatility = std::clamp(*player.volatility, 1e-9, highest_volatility);
        player.rd = std::min(std::hypot(*player.rd, scale * *player.volatility), widest_rd);
    }
};

} // namespace
} // namespace glicko

const System& glicko_system() {
    static const glicko::Glicko1 system;
    return system;
}

const System& glicko2_system() {
    static const glicko::Glicko2 system;
    return system;
}

} // namespace kfactor::detail
