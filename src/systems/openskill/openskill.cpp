// Weng and Lin, "A Bayesian approximation method for online ranking", JMLR 12 (2011): the
// Plackett-Luce model, with the constants and the growth of sigma that the OpenSkill packages use.

#include "systems/list.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace kfactor::detail {
namespace openskill {
namespace {

constexpr double first_mu = 25;
constexpr double first_sigma = first_mu / 3;
constexpr double beta = first_mu / 6;
constexpr double tau = first_mu / 300;
constexpr double kappa = 0.0001;

struct Sums {
    double mu = 0;
    double variance = 0; ///< Before it grows for the game.
    double grown = 0;
    double strength = 0;
    double from_here_down = 0; ///< The strengths of the teams placed level or behind.
    double level = 0;          ///< The teams that share its place, itself included.
};

Sums sums_of(const Team& team) {
    Sums sums;
    for (const Player* player : team.players) {
        sums.mu += *player->rating;
        sums.variance += *player->rd * *player->rd;
    }
    sums.grown = sums.variance + static_cast<double>(team.players.size()) * tau * tau;
    return sums;
}

/// As the packages' `predictWin` has it for two teams.
double chance(const Sums& own, const Sums& other) {
    const double spread = std::sqrt(2 * beta * beta + own.variance + other.variance);
    return std::erfc((other.mu - own.mu) / (spread * std::numbers::sqrt2)) / 2;
}

void weigh_field(std::span<Team> teams, std::span<Sums> sums, double c) {
    const double highest = std::ranges::max(sums, {}, &Sums::mu).mu;
    for (Sums& team : sums) { // only ratios matter, and these can neither overflow nor vanish
        team.strength = std::exp(std::max((team.mu - highest) / c, -700.0));
    }
    for (std::size_t own = 0; own < teams.size(); ++own) {
        double chances = 0;
        for (std::size_t other = 0; other < teams.size(); ++other) {
            sums[own].from_here_down +=
                teams[other].place >= teams[own].place ? sums[other].strength : 0;
            sums[own].level += teams[other].place == teams[own].place ? 1 : 0;
            chances += other == own ? 0 : chance(sums[own], sums[other]);
        }
        teams[own].expected = chances / static_cast<double>(teams.size() - 1);
    }
}

class OpenSkill final : public System {
public:
    OpenSkill()
        : System({
              .name = "openskill",
              .title = "OpenSkill",
              .summary =
                  "For teams and tables of many, as video games and foosball ladders use it.",
              .inputs = {"rd", "teams", "split"},
              .scale = {.lowest = -200, .highest = 200, .lowest_deviation = 0.001, .decimals = 2},
              .takes_any_rating = true,
              .jobs = {{"ladder"}},
              .batches = {.game_by_game = true},
              .teams = Descriptor::Teams::sum,
              .display = {.has_performance = false,
                          .ranked_by = "μ − 3σ",
                          .pool_note = "The rating is μ and the RD is σ. The list goes by μ − 3σ, "
                                       "which the player's strength very likely exceeds."},
          }) {}

    void prepare(Player& player, const Context& /*context*/, Notes& /*notes*/) const override {
        player.rating = player.rating.value_or(first_mu);
        player.rd = player.rd.value_or(first_sigma);
    }

    double standing(const Player& player) const override {
        return player.rating.value_or(first_mu) - 3 * player.rd.value_or(first_sigma);
    }

private:
    void exchange_among(std::span<Team> teams, const Duel& /*duel*/,
                        const Context& /*context*/) const override {
        std::vector<Sums> sums(teams.size());
        std::ranges::transform(teams, sums.begin(), sums_of);
        double c_squared = 0;
        for (const Sums& team : sums) {
            c_squared += team.grown + beta * beta;
        }
        const double c = std::sqrt(c_squared);
        weigh_field(teams, sums, c);

        for (std::size_t own = 0; own < teams.size(); ++own) {
            double surprise = 0;
            double information = 0;
            for (std::size_t other = 0; other < teams.size(); ++other) {
                if (teams[other].place <= teams[own].place) {
                    const double share = sums[own].strength / sums[other].from_here_down;
                    surprise += ((other == own ? 1 : 0) - share) / sums[other].level;
                    information += share * (1 - share) / sums[other].level;
                }
            }
            const double shrinking = information * std::sqrt(sums[own].grown) / (c * c_squared);
            for (Player* player : teams[own].players) {
                const double variance = *player->rd * *player->rd + tau * tau;
                *player->rating += variance * surprise / c;
                player->rd = std::sqrt(variance * std::max(1 - variance * shrinking, kappa));
            }
        }
    }

    double exchange(Player& white, Player& black, const Duel& duel,
                    const Context& context) const override {
        const std::array players{&white, &black};
        std::array teams{Team{std::span(players).first(1), half_points(duel.result.black)},
                         Team{std::span(players).last(1), half_points(duel.result.white)}};
        exchange_among(teams, duel, context);
        return teams.front().expected;
    }

    void compute(Rated& rated, const Context& context) const override {
        for (GameRow& row : rated.rows) {
            if (row.counted) {
                Player opponent{.rating = row.game.opponent,
                                .rd = row.game.against.rd.value_or(first_sigma)};
                const double before = *rated.after.rating;
                row.expected = exchange(rated.after, opponent,
                                        {{row.game.score, opposite(row.game.score)}}, context);
                row.change = *rated.after.rating - before;
            }
        }
        rated.change = *rated.after.rating - *rated.before.rating;
    }
};

} // namespace
} // namespace openskill

const System& openskill_system() {
    static const openskill::OpenSkill system;
    return system;
}

} // namespace kfactor::detail
