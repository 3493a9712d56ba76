#pragma once

#include "pool/fit/information.hpp"

namespace kfactor::detail::fit {

/// How much the points of each tally vary by chance: by its own draws and, for paired games, by the
/// scatter of the pairs' sums.
class Noise {
public:
    using Row = Eigen::Array<double, 1, players_at_once>;

    /// `lead_in` is at the fitted strengths, as the information is. Both arguments that hold
    /// tallies must outlive it.
    Noise(const Tallies& tallies, const Information& information, bool has_average,
          const std::function<double(const Tally&)>& lead_in);

    /// Of estimates that a point more in a game moves by the difference of the two sides' `pulls`,
    /// and by `home_pulls` more if the point is the host's.
    Row variances(const Bundle<players_at_once>& pulls, const Row& home_pulls) const;

private:
    const Information& information_;
    std::vector<double> of_tallies_;
    double of_hosts_ = 0; ///< What pairs add to the variance of the hosts' points alone.
};

} // namespace kfactor::detail::fit
