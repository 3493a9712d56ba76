#include "pool/fit/noise.hpp"

#include "pool/fit/estimate.hpp"

#include <cmath>

namespace kfactor::detail::fit {

Noise::Noise(const Tallies& tallies, const Information& information, bool has_average,
             const std::function<double(const Tally&)>& lead_in)
    : information_(information), of_tallies_(information.weights) {
    for (std::size_t index = 0; index < tallies.pairs.size(); ++index) {
        const Tally& tally = tallies.pairs[index];
        const bool is_prior = has_average && tally.other == tallies.players.size() - 1;
        of_tallies_[index] -= is_prior ? 0 : tally.draws / 4.0;
    }
    for (const PairedTally& paired : tallies.paired) {
        const auto met = tallies.between(paired.one, paired.other);
        const int host = paired.hosted ? 1 : 0;
        const auto on_ground = [&](int wanted) {
            return &*std::ranges::find(met, wanted, [](const Tally& tally) { return tally.host; });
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
                of_tallies_[grounds[game] - tallies.pairs.data()] +=
                    count * (surplus[game] * (surplus[0] + surplus[1]) - alone);
            }
            of_hosts_ -= 4 * host * count * surplus[0] * surplus[1];
        }
    }
}

Noise::Row Noise::variances(const Bundle<players_at_once>& pulls, const Row& home_pulls) const {
    Row seen = of_hosts_ * home_pulls.square();
    Row least = Row::Zero();
    for (std::size_t index = 0; index < of_tallies_.size(); ++index) {
        const Tally& tally = information_.pairs()[index];
        const double weight = information_.weights[index];
        const Row pull = ((pulls.row(tally.one) - pulls.row(tally.other)).array() +
                          static_cast<double>(tally.host) * home_pulls)
                             .abs();
        seen += of_tallies_[index] * pull.square();
        // Weight times pull is the share of the comparison that runs through these games, so every
        // step of it gets `least_noise`: a player's games, a link of a chain, a bridge.
        least += (least_noise * weight * pull).min(weight) * pull.square();
    }
    return seen.max(least);
}

} // namespace kfactor::detail::fit
