// Glicko-2 as Lichess runs it.

#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "systems/glicko/deviation.hpp"
#include "systems/lichess/update.hpp"
#include "systems/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace lichess {
namespace {

constexpr double periods_a_day = 0.21436;
constexpr double active_rd = 50;

constexpr double provisional_rd = 110;

/// The RD of a player of whom only the shown rating is known. "1500?" is how a new account looks.
double likely_rd(double rating, bool marked_provisional) {
    if (!marked_provisional) {
        return active_rd;
    }
    return rating == new_account.rating ? new_account.rd : provisional_rd;
}

double likely_rd(const Game& game) {
    return likely_rd(*game.opponent, game.against.provisional);
}

/// Moves the player by one game.
Update apply(Player& player, const Game& game, const Context& context) {
    const bool was_cut_off = context.from_history && *game.opponent == std::floor(*game.opponent);
    const Update result =
        update({*player.rating, *player.rd, *player.volatility},
               {*game.opponent + (was_cut_off ? 0.5 : 0), game.against.rd.value_or(likely_rd(game)),
                game.score, game.set_position ? Colour::unknown : game.colour, game.against.bot,
                game.when.date.known() ? game.when.date : context.date},
               context);
    player.rating = result.stored.rating;
    player.rd = result.stored.rd;
    player.volatility = result.stored.volatility;
    return result;
}

void describe(const Update& result, GameRow& row, Notes& notes) {
    glicko::note_guessed_rd(row.game, likely_rd(row.game), notes);
    row.note = row.game.against.bot ? "half against a bot" : "";
    row.note = result.limited ? "limited to 700" : row.note;
    if (result.reset) {
        notes.warn("Lichess takes such values for a fault, and resets the account.");
    }
    if (result.at_floor) {
        notes.add("The rating is held at Lichess's floor of 400.");
    }
}

std::vector<std::string> working_of(const Update& result, double old_rd, Score score) {
    std::vector<std::string> working =
        glicko::working_of(result.evidence, old_rd, result.rd, score);
    if (result.advantage != 0) {
        working.insert(working.begin(),
                       fmt::format("The colour is worth {} points", show_change(result.advantage)));
    }
    if (result.factor != 1) {
        working.push_back(fmt::format("A gain is multiplied by {}: {}", result.factor,
                                      show_change(result.change)));
    }
    return working;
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
              .batches = {.game_by_game = true},
              .reading = {.skips_casual = true},
              .display = {.provisional_mark = "?"},
          }) {}

    void prepare(Player& player, const Context& context, Notes& notes) const override {
        const bool is_new =
            !player.rating || ((context.from_history || player.marked_provisional) &&
                               player.rating == new_account.rating && !player.rd);
        if (is_new) {
            notes.add("The player starts as a new account.");
        } else if (player.marked_provisional && !player.rd) {
            notes.warn("A rating marked ? has an RD of 110 or more, so it may move much further "
                       "than this. Give the real one with " KFACTOR_OPTION("rd") ".");
        }
        glicko::start_with(
            player, new_account.rating,
            is_new ? new_account.rd : likely_rd(*player.rating, player.marked_provisional), notes);
        player.volatility = player.volatility.value_or(is_new ? new_account.volatility : 0.06);
    }

    void advance(Player& player, Moment now, const Context& /*context*/,
                 Notes& /*notes*/) const override {
        if (player.rd && player.volatility && player.last_rated.date.known()) {
            const double periods =
                std::max(days_between(player.last_rated, now), 0.0) * periods_a_day;
            player.rd = std::clamp(
                std::hypot(*player.rd, glicko::scale * *player.volatility * std::sqrt(periods)),
                lowest_rd, new_account.rd);
        }
    }

    // A shown rating is truncated, so the real one lies up to a point above it.
    double reconcile(std::optional<double> computed, double shown) const override {
        const double whole = std::floor(shown);
        return std::clamp(computed.value_or(shown == new_account.rating ? shown : whole + 0.5),
                          whole, whole + 0.999999);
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

    bool provisional(const Player& player) const override { return player.rd >= provisional_rd; }

    double expected_score(const Player& white, const Player& black, const Duel& duel,
                          const Context& context) const override {
        const double advantage =
            colour_advantage(game_of(duel, Colour::white, black).colour,
                             duel.when.date.known() ? duel.when.date : context.date, context);
        return glicko::forecast(*white.rating + advantage - *black.rating, *white.rd, *black.rd);
    }

private:
    // As the default, without the rows and details that a pool has no use for.
    double exchange(Player& white, Player& black, const Duel& duel,
                    const Context& context) const override {
        Notes unused;
        advance(white, duel.when, context, unused);
        advance(black, duel.when, context, unused);
        const double expected = expected_score(white, black, duel, context);
        const Game blacks = game_of(duel, Colour::black, white);
        apply(white, game_of(duel, Colour::white, black), context);
        apply(black, blacks, context);
        white.last_rated = black.last_rated = duel.when;
        return expected;
    }

    void compute(Rated& rated, const Context& context) const override {
        rated.change = 0;
        for (GameRow& row : rated.rows) {
            if (row.counted) {
                const double before = *rated.after.rating;
                const Update result = apply(rated.after, row.game, context);
                if (result.reset || result.at_floor) {
                    rated.after.rating = before + result.change;
                    rated.adjust(result.reset ? "reset" : "floor", result.stored.rating);
                }
                row.expected = result.evidence.expected;
                row.change = result.change;
                *rated.change += result.change;
                describe(result, row, rated.notes);
                if (context.explain) {
                    rated.working = working_of(result, *rated.before.rd, row.game.score);
                }
            }
        }
        if (!context.from_history) {
            rated.notes.add("Lichess hides the decimals and cuts them off for display, so from "
                            "whole numbers its figure can differ by a point.");
        }
        glicko::add_details(rated);
    }
};

} // namespace
} // namespace lichess

const System& lichess_system() {
    static const lichess::Lichess system;
    return system;
}

} // namespace kfactor::detail
