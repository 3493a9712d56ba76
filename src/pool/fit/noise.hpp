#pragma once

#include "pool/fit/information.hpp"

namespace kfactor::detail::fit {

/// How much the points of each tally vary by chance: by its own draws and, for paired games, by the
/// scatter of the pairs' sums. It keeps only how that differs from the information, which for most
/// tallies of a large pool is not at all.
class Noise {
public:
    using Row = Eigen::Array<double, 1, players_at_once>;

    /// `lead_in` is at the fitted strengths, as the information is. Both arguments that hold
    /// tallies must outlive it.
    Noise(const Tallies& tallies, const Information& information, bool has_average,
          const std::function<double(const PairTally&)>& lead_in);

    /// Estimates, side by side, that a point more in a game moves by the difference of the two
    /// sides' `pulls`, and by `home_pulls` more if the point is the host's.
    struct Response {
        Bundle<players_at_once> pulls;
        Row home_pulls;
        /// Its product with the pulls is their variance, once the caller has added the
        /// information's part: the targets that the pulls were solved for.
        Bundle<players_at_once> weighted;
        double home_target = 0;

        /// Turns each estimate but the last into its difference from the next.
        void subtract_next();
    };

    Response response(Bundle<players_at_once> pulls, const Row& home_pulls) const;

    /// `scale` is what the estimates have of a whole comparison of two sides.
    Row variances(const Response& response, double scale = 1) const;

private:
    struct Excess {
        std::uint32_t one;
        std::uint32_t other;
        double variance;
    };

    void add_pairs(const Tallies& tallies, const std::function<double(const PairTally&)>& lead_in,
                   std::vector<double>& of_tallies);
    Row least_variances(const Response& response, double scale) const;

    const Information& information_;
    std::vector<Excess> excesses_;
    Vector of_players_;
    Vector with_hosts_;   ///< The covariance of each player's points and the hosts'.
    double of_hosts_ = 0; ///< The variance of the hosts' points.
};

} // namespace kfactor::detail::fit
