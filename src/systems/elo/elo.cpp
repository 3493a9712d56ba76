#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "systems/counted.hpp"
#include "systems/fide/k_guide.hpp"
#include "systems/list.hpp"
#include "systems/logistic.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kfactor::detail {
namespace {

/// The textbook formula: new rating = own + K(S - E).
class Elo final : public System {
public:
    Elo()
        : System({
              .name = "elo",
              .title = "Textbook Elo",
              .summary = "The formula that most calculators and clubs use.",
              .inputs = {"k", "games", "birth-year", "peak", "sequential", "new-k", "new-games",
                         "tune"},
              .compare_with = "fide",
          }) {}

    // The textbook has no editions, so it borrows today's guide whatever the date.
    std::optional<KChoice> k_factor(const Player& player, const Context& context) const override {
        return guide_k(player, context.date.year);
    }

private:
    double exchange(Player& white, Player& black, const Duel& duel,
                    const Context& context) const override {
        if (!white.k || !black.k) {
            return System::exchange(white, black, duel, context);
        }
        const double expected = logistic_expectation(*white.rating - *black.rating);
        *white.rating += *white.k * (points(duel.result.white) - expected);
        *black.rating += *black.k * (points(duel.result.black) - (1 - expected));
        return expected;
    }

    void compute(Rated& rated, const Context& context) const override {
        if (!rated.before.rating) {
            for (GameRow& row : rated.rows) {
                row.note = row.counted ? "counts for the performance" : row.note;
            }
            rated.notes.add("The textbook formula needs a rating to start from. For a first "
                            "rating, use " KFACTOR_OPTION("system") " fide.");
            return;
        }
        const double own = *rated.before.rating;
        const double k = choose_k(*this, rated, context);
        double change = 0;
        for (GameRow& row : rated.rows) {
            if (row.counted) {
                row.expected = logistic_expectation(own - *row.game.opponent);
                row.change = k * (points(row.game.score) - *row.expected);
                change += *row.change;
            }
        }
        rated.k = k;
        rated.change = change;
        rated.after.rating = own + change;
        if (context.explain && tally(rated.rows).games == 1) {
            explain(rated);
        }
    }

    static void explain(Rated& rated) {
        const Tally game = tally(rated.rows);
        const std::string own = show_number(*rated.before.rating);
        rated.working = {
            fmt::format("Expected score = 1 / (1 + 10^(({} − {}) / 400)) = {:.3f}",
                        show_number(game.opponents), own, game.expected),
            fmt::format("Change = {} × ({} − {:.3f}) = {}", show_number(*rated.k), points(game),
                        game.expected, show_change(*rated.change)),
            fmt::format("New rating = {} {} {:.2f} = {:.2f}", own, *rated.change < 0 ? "−" : "+",
                        std::abs(*rated.change), *rated.after.rating),
        };
    }
};

} // namespace

const System& elo_system() {
    static const Elo system;
    return system;
}

} // namespace kfactor::detail
