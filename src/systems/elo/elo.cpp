#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "systems/counted.hpp"
#include "systems/elo/margins.hpp"
#include "systems/fide/k_guide.hpp"
#include "systems/list.hpp"
#include "systems/logistic.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace {

double advantage_in(const Duel& duel, const Tuning& tuning) {
    return duel.colours_known && !duel.terms.neutral ? tuning.home : 0;
}

/// `lead` and `score` are the first side's.
double weight_of(const Duel& duel, double lead, double score, const Tuning& tuning) {
    return tuning.margin && duel.terms.margin
               ? margin_weight(*tuning.margin, *duel.terms.margin, score < 0.5 ? -lead : lead)
               : 1;
}

double mean_rating(const Team& team) {
    double sum = 0;
    for (const Player* player : team.players) {
        sum += *player->rating;
    }
    return sum / static_cast<double>(team.players.size());
}

/// The textbook formula: new rating = own + K(S - E).
class Elo final : public System {
public:
    Elo()
        : System({
              .name = "elo",
              .title = "Textbook Elo",
              .summary = "The formula that most calculators and clubs use.",
              .inputs = {"k", "games", "birth-year", "peak", "sequential", "new-k", "new-games",
                         "tune", "home", "margin", "regress", "regress-to", "teams", "split"},
              .takes_any_rating = true,
              .teams = Descriptor::Teams::mean,
              .comparison = {.with = "fide"},
          }) {}

    // The textbook has no editions, so it borrows today's guide whatever the date.
    std::optional<KChoice> k_factor(const Player& player, const Context& context) const override {
        return guide_k(player, context.date.year);
    }

    std::vector<Supposition> suppositions(const Player& player,
                                          const Context& context) const override {
        return guide_suppositions(player, context.date.year);
    }

    std::vector<std::string> settings(const Context& context) const override {
        constexpr std::array formulas{"football", "NFL", "NBA"};
        std::vector<std::string> words;
        if (context.tuning.home != 0) {
            words.push_back("home advantage " + show_number(context.tuning.home));
        }
        if (context.tuning.margin) {
            words.push_back(
                fmt::format("{} margins", formulas[std::to_underlying(*context.tuning.margin)]));
        }
        return words;
    }

private:
    double exchange(Player& white, Player& black, const Duel& duel,
                    const Context& context) const override {
        if (!white.k || !black.k) {
            return System::exchange(white, black, duel, context);
        }
        const double lead = *white.rating - *black.rating + advantage_in(duel, context.tuning);
        const double expected = logistic_expectation(lead);
        const double weight = weight_of(duel, lead, points(duel.result.white), context.tuning);
        *white.rating +=
            duel.terms.k.value_or(*white.k) * weight * (points(duel.result.white) - expected);
        *black.rating +=
            duel.terms.k.value_or(*black.k) * weight * (points(duel.result.black) - (1 - expected));
        return expected;
    }

    // By convention a side has its players' mean, and each two of n sides play at K / (n - 1).
    void exchange_among(std::span<Team> teams, const Duel& duel,
                        const Context& context) const override {
        const auto others = static_cast<double>(teams.size() - 1);
        std::vector<double> surprises(teams.size());
        std::vector<double> ratings;
        ratings.reserve(teams.size());
        for (Team& team : teams) {
            ratings.push_back(mean_rating(team));
            team.expected = 0;
        }
        ratings.front() += teams.size() == 2 ? advantage_in(duel, context.tuning) : 0;
        for (std::size_t one = 0; one < teams.size(); ++one) {
            for (std::size_t other = one + 1; other < teams.size(); ++other) {
                const double lead = ratings[one] - ratings[other];
                const double expected = logistic_expectation(lead);
                const double score = points(by_higher(teams[other].place, teams[one].place));
                const double surprise =
                    weight_of(duel, lead, score, context.tuning) * (score - expected) / others;
                surprises[one] += surprise;
                surprises[other] -= surprise;
                teams[one].expected += expected / others;
                teams[other].expected += (1 - expected) / others;
            }
            for (Player* player : teams[one].players) {
                const double k = player->k ? *player->k : k_factor(*player, context)->k;
                *player->rating += duel.terms.k.value_or(k) * surprises[one];
            }
        }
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
        const CountedSums game = tally(rated.rows);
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
