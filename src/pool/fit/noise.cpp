#include "pool/fit/noise.hpp"

#include "pool/fit/estimate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kfactor::detail::fit {

Noise::Noise(const Tallies& tallies, const Information& information, bool has_average,
             const std::function<double(const PairTally&)>& lead_in)
    : information_(information), of_players_(Vector::Zero(information.diagonal().size())),
      with_hosts_(of_players_) {
    std::vector<double> of_tallies(tallies.pairs.size());
    for (std::size_t index = 0; index < tallies.pairs.size(); ++index) {
        const PairTally& tally = tallies.pairs[index];
        const bool is_prior = has_average && tally.other == tallies.players.size() - 1;
        of_tallies[index] -= is_prior ? 0 : tally.draws / 4.0;
    }
    add_pairs(tallies, lead_in, of_tallies);
    for (std::size_t index = 0; index < tallies.pairs.size(); ++index) {
        const PairTally& tally = tallies.pairs[index];
        of_players_[tally.one] += of_tallies[index];
        of_players_[tally.other] += of_tallies[index];
        with_hosts_[tally.one] += tally.host * of_tallies[index];
        with_hosts_[tally.other] -= tally.host * of_tallies[index];
        of_hosts_ += tally.host != 0 ? of_tallies[index] : 0;
        if (of_tallies[index] != 0) {
            excesses_.push_back({tally.one, tally.other, of_tallies[index]});
        }
    }
}

void Noise::add_pairs(const Tallies& tallies,
                      const std::function<double(const PairTally&)>& lead_in,
                      std::vector<double>& of_tallies) {
    for (const PairedTally& paired : tallies.paired) {
        const auto met = tallies.between(paired.one, paired.other);
        const int host = paired.hosted ? 1 : 0;
        const auto on_ground = [&](int wanted) {
            return &*std::ranges::find(met, wanted,
                                       [](const PairTally& tally) { return tally.host; });
        };
        const std::array grounds{on_ground(host), on_ground(-host)};
        const std::array chances{1 / (1 + std::exp(-lead_in(*grounds[0]))),
                                 1 / (1 + std::exp(-lead_in(*grounds[1])))};
        for (std::size_t outcome = 0; outcome < 9; ++outcome) {
            const std::array halves{outcome / 3, outcome % 3};
            const double count = paired.counts[halves[0]][halves[1]];
            const std::array surplus{static_cast<double>(halves[0]) / 2 - chances[0],
                                     static_cast<double>(halves[1]) / 2 - chances[1]};
            // The square of the pair's surplus takes the place of what its games had alone.
            for (std::size_t game = 0; game < 2; ++game) {
                const double alone =
                    chances[game] * (1 - chances[game]) - (halves[game] == 1 ? 0.25 : 0);
                of_tallies[grounds[game] - tallies.pairs.data()] +=
                    count * (surplus[game] * (surplus[0] + surplus[1]) - alone);
            }
            // A point for `one` in the second game is a point less for the host.
            of_hosts_ -= 4 * host * count * surplus[0] * surplus[1];
        }
    }
}

void Noise::Response::subtract_next() {
    const auto subtract = [](auto&& row) {
        for (int at = 0; at + 1 < players_at_once; ++at) {
            row[at] -= row[at + 1];
        }
    };
    for (Eigen::Index player = 0; player < pulls.rows(); ++player) {
        subtract(pulls.row(player));
        subtract(weighted.row(player));
    }
    subtract(home_pulls);
}

Noise::Response Noise::response(Bundle<players_at_once> pulls, const Row& home_pulls) const {
    Bundle<players_at_once> weighted =
        of_players_.asDiagonal() * pulls + 2 * with_hosts_ * home_pulls.matrix();
    for (std::size_t index = 0; index < excesses_.size();) {
        const std::uint32_t one = excesses_[index].one;
        Row sum = Row::Zero();
        for (; index < excesses_.size() && excesses_[index].one == one; ++index) {
            sum += excesses_[index].variance * pulls.row(excesses_[index].other).array();
        }
        weighted.row(one) -= 2 * sum.matrix();
    }
    return {std::move(pulls), home_pulls, std::move(weighted)};
}

Noise::Row Noise::variances(const Response& response, double scale) const {
    Row seen = (response.home_target + of_hosts_ * response.home_pulls) * response.home_pulls;
    Row low = response.pulls.row(0);
    Row high = low;
    for (Eigen::Index player = 0; player < response.pulls.rows(); ++player) {
        const Row pulls = response.pulls.row(player);
        seen += pulls * response.weighted.row(player).array();
        low = low.min(pulls);
        high = high.max(pulls);
    }
    // The least variances take long, and cannot be more than this.
    const Row bound = least_noise * (high - low + response.home_pulls.abs()).square();
    return (seen >= bound).all() ? seen : seen.max(least_variances(response, scale));
}

/// Weight times pull is the share of a comparison that runs through a tally. So every step of it
/// gets `least_noise`: a player's games, a link of a chain, a bridge between crowds.
Noise::Row Noise::least_variances(const Response& response, double scale) const {
    Row least = Row::Zero();
    for (std::size_t index = 0; index < information_.pairs().size(); ++index) {
        const PairTally& tally = information_.pairs()[index];
        const Row pull =
            ((response.pulls.row(tally.one) - response.pulls.row(tally.other)).array() +
             static_cast<double>(tally.host) * response.home_pulls)
                .abs();
        least +=
            information_.weights[index] * (least_noise / scale * pull).min(1.0) * pull.square();
    }
    return least;
}

} // namespace kfactor::detail::fit
