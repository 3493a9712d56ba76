// The European Go Federation's GoR, by the formula of 2021, to which all older ratings were recast.

#include "kfactor/model/numbers.hpp"
#include "model/grades.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/counted.hpp"
#include "systems/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace egf {
namespace {

constexpr double perfect_play = 3300;
constexpr double lowest = -900;
constexpr double greatest_loss = 100; ///< In one tournament.

/// The first stone is worth half of the others, since Black moves first anyway.
double with_stones(double rating, int received) {
    return rating + (received > 0 ? 100 * received - 50 : 0);
}

struct Outcome {
    double expected = 0;
    double con = 0;
    double bonus = 0;
    double change = 0;
};

int class_of(const Context& context) {
    return std::to_underlying(context.tuning.go_class.value_or(GoClass::a));
}

double weight_in(const Context& context) {
    return 1 - class_of(context) / 4.0;
}

Outcome outcome_of(double own, double opponent, int handicap, Score score, const Context& context) {
    const auto way_to_go = [](double rating) { return std::max(perfect_play - rating, 1e-6); };
    const double ratio =
        way_to_go(with_stones(own, handicap)) / way_to_go(with_stones(opponent, -handicap));
    Outcome outcome{.expected = 1 / (1 + std::pow(ratio, 7)),
                    .con = std::pow(way_to_go(own) / 200, 1.6),
                    .bonus = std::log1p(std::exp((2300 - own) / 80)) / 5};
    outcome.change =
        weight_in(context) * (outcome.con * (points(score) - outcome.expected) + outcome.bonus);
    return outcome;
}

std::vector<std::string> working_of(double own, const Game& game, const Context& context) {
    const Outcome outcome = outcome_of(own, *game.opponent, game.handicap, game.score, context);
    const auto term = [](double rating) {
        return rating < 0 ? "+ " + show_number(-rating) : "− " + show_number(rating);
    };
    return {
        fmt::format("Expected score = 1 / (1 + ((3300 {}) / (3300 {}))^7) = {:.3f}",
                    term(with_stones(own, game.handicap)),
                    term(with_stones(*game.opponent, -game.handicap)), outcome.expected),
        fmt::format("con = ((3300 {}) / 200)^1.6 = {:.3f}", term(own), outcome.con),
        fmt::format("Bonus = ln(1 + exp((2300 {}) / 80)) / 5 = {:.3f}", term(own), outcome.bonus),
        fmt::format("Change = {} × ({:.3f} × ({} − {:.3f}) + {:.3f}) = {}", weight_in(context),
                    outcome.con, points(game.score), outcome.expected, outcome.bonus,
                    show_change(outcome.change, 3))};
}

void describe_stones(double own, GameRow& row, Notes& notes) {
    const int stones = row.game.handicap;
    if (stones == 0) {
        return;
    }
    row.note = fmt::format("{} {}", count_of(std::abs(stones), "stone"),
                           stones > 0 ? "received" : "given");
    notes.add("Whoever receives stones counts as 100 points stronger for each, less 50.");
    if (with_stones(stones > 0 ? own : *row.game.opponent, std::abs(stones)) >= perfect_play) {
        notes.warn("The stones lift a rating to 3300 or more, for which the formula says nothing. "
                   "That side is taken as certain to win.");
    }
}

class Egf final : public System {
public:
    Egf()
        : System({
              .name = "egf",
              .other_name = "gor",
              .title = "EGF (Go)",
              .summary = "The European Go Federation's GoR, with handicaps and grades.",
              .inputs = {"handicap", "class"},
              .scale = {.lowest = lowest, .highest = 3200, .grades = true},
              .jobs = {{"game", "event", "ladder"}},
              .display = {.has_performance = false,
                          .pool_note =
                              "Each game is rated by itself. The EGF rates a tournament from the "
                              "ratings at its start, so for one these are estimates."},
          }) {}

    std::vector<std::string> settings(const Context& context) const override {
        return {fmt::format("class {:c}", 'A' + class_of(context))};
    }

private:
    double exchange(Player& white, Player& black, const Duel& duel,
                    const Context& context) const override {
        const int stones = duel.terms.handicap;
        const Outcome whites =
            outcome_of(*white.rating, *black.rating, -stones, duel.result.white, context);
        const Outcome blacks =
            outcome_of(*black.rating, *white.rating, stones, duel.result.black, context);
        white.rating = std::max(*white.rating + whites.change, lowest);
        black.rating = std::max(*black.rating + blacks.change, lowest);
        return whites.expected;
    }

    void compute(Rated& rated, const Context& context) const override {
        if (std::ranges::any_of(rated.rows,
                                [](const GameRow& row) {
                                    return row.game.status == Status::played && !row.game.opponent;
                                }) ||
            !rated.before.rating) {
            rated.notes.warn("The EGF starts a newcomer at the declared grade. Give that, such as "
                             "15k, in place of \"unrated\".");
        }
        if (!rated.before.rating) {
            return;
        }
        const double own = *rated.before.rating;
        rated.change = 0;
        for (GameRow& row : rated.rows) {
            if (row.counted) {
                const Outcome outcome =
                    outcome_of(own, *row.game.opponent, row.game.handicap, row.game.score, context);
                row.expected = outcome.expected;
                row.change = outcome.change;
                *rated.change += outcome.change;
                describe_stones(own, row, rated.notes);
            }
        }
        rated.after.rating = own + *rated.change;
        conclude(rated, context);
    }

    static void conclude(Rated& rated, const Context& context) {
        const double own = *rated.before.rating;
        if (*rated.change < -greatest_loss) {
            rated.adjust("limit", own - greatest_loss);
            rated.notes.add("A tournament costs 100 points at most, by a rule that is not "
                            "confirmed by a published figure.");
        }
        if (*rated.after.rating < lowest) {
            rated.adjust("floor", lowest);
        }
        rated.details = {
            {"grade", "Nearest grade", grade_of(*rated.after.rating)},
            {"class", "Class", std::string(1, static_cast<char>('A' + class_of(context)))}};
        if (!context.tuning.go_class) {
            rated.notes.add("The tournament is taken to be of class A; " KFACTOR_OPTION(
                "class") " gives another.");
        }
        const int games = tally(rated.rows).games;
        if (games > 1) {
            rated.notes.add("This is an estimate: single games match the EGF's figures, but no "
                            "whole tournament has been checked.");
        } else if (context.explain && games == 1) {
            rated.working = working_of(
                own, std::ranges::find(rated.rows, true, &GameRow::counted)->game, context);
        }
    }
};

} // namespace
} // namespace egf

const System& egf_system() {
    static const egf::Egf system;
    return system;
}

} // namespace kfactor::detail
