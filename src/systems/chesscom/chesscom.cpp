// An estimate of Chess.com's rating. The site uses Glicko but publishes no constants; these were
// fitted to one rapid account.

#include "kfactor/model/numbers.hpp"
#include "systems/glicko/deviation.hpp"
#include "systems/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kfactor::detail {
namespace chesscom {
namespace {

constexpr double active_rd = 50;
constexpr double widest_rd = 350;
constexpr double c_a_day = 5;
constexpr double lowest_k = 16;
constexpr double floor_rating = 100;

struct Step {
    double expected = 0;
    double k = 0;
    double change = 0;
    double rd = 0;
    double rating = 0; ///< Before the floor.
};

Step step_of(const Player& player, const Game& game) {
    const auto evidence = glicko::weigh(*player.rating - *game.opponent,
                                        game.against.rd.value_or(active_rd), game.score);
    const double rd = glicko::narrowed(*player.rd, evidence.information);
    const double k = std::max(glicko::gain(rd, evidence.weight), lowest_k);
    const double change = k * (points(game.score) - evidence.expected);
    return {evidence.expected, k, change, rd, *player.rating + std::round(change)};
}

std::vector<std::string> working_of(const Step& step, Score score) {
    return {
        fmt::format("Expected score = {:.3f}", step.expected),
        fmt::format("K = {:.1f}, from the RD but at least 16", step.k),
        fmt::format("Estimated change = {:.1f} × ({} − {:.3f}) = {}, then rounded", step.k,
                    points(score), step.expected, show_change(step.change)),
    };
}

class ChessCom final : public System {
public:
    ChessCom()
        : System({
              .name = "chesscom",
              .title = "Estimated Chess.com",
              .summary = "An estimate: a Glicko model fitted to one Chess.com account.",
              .inputs = {"speed", "rd", "opponent-rds"},
              .speeds = {Speed::rapid, Speed::bullet, Speed::blitz, Speed::correspondence},
              .jobs = {{"game", "event", "history"},
                       "The system chesscom follows one player only."},
              .batches = {.game_by_game = true},
              .reading = {.skips_casual = true, .ratings_after = true, .daily_variants = true},
              .display = {.site_title = "Chess.com"},
          }) {}

    void prepare(Player& player, const Context& /*context*/, Notes& notes) const override {
        glicko::start_with(player, 1200, player.rating ? active_rd : widest_rd, notes);
    }

    void advance(Player& player, Moment now, const Context& /*context*/,
                 Notes& /*notes*/) const override {
        if (player.rd && player.last_rated.date.known()) {
            player.rd = std::min(
                std::hypot(*player.rd, c_a_day * std::sqrt(std::max(
                                                     days_between(player.last_rated, now), 0.0))),
                widest_rd);
        }
    }

    double reconcile(std::optional<double> /*computed*/, double shown) const override {
        return shown;
    }

    Speed speed_of(const Timing& timing) const override {
        if (timing.named == Speed::correspondence || timing.named == Speed::blitz ||
            timing.named == Speed::bullet) {
            return *timing.named;
        }
        const double seconds = timing.base + 40 * timing.increment;
        if (timing.named || seconds >= 600) {
            return timing.named == Speed::ultrabullet ? Speed::bullet : Speed::rapid;
        }
        return seconds < 180 ? Speed::bullet : Speed::blitz;
    }

private:
    void compute(Rated& rated, const Context& context) const override {
        rated.notes.add("This is an estimate. Chess.com publishes no constants; the model was "
                        "fitted to one account and has not been checked against others.");
        rated.change = 0;
        Player& player = rated.after;
        for (GameRow& row : rated.rows) {
            if (!row.counted) {
                continue;
            }
            const Step step = step_of(player, row.game);
            player.rating = step.rating;
            rated.adjust("floor", std::max(step.rating, floor_rating));
            player.rd = step.rd;
            rated.k = step.k;
            row.expected = step.expected;
            row.change = step.change;
            *rated.change += step.change;

            glicko::note_guessed_rd(row.game, active_rd, rated.notes);
            row.note = step.rating < floor_rating ? "held at the floor of 100" : "";
            if (context.explain) {
                rated.working = working_of(step, row.game.score);
            }
        }
        glicko::add_details(rated);
    }
};

} // namespace
} // namespace chesscom

const System& chesscom_system() {
    static const chesscom::ChessCom system;
    return system;
}

} // namespace kfactor::detail
