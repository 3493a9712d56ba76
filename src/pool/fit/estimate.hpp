#pragma once

#include "pool/fit/tallies.hpp"

#include <cmath>
#include <functional>
#include <optional>

// The Bradley-Terry model by maximum likelihood. Strengths are natural logarithms of odds.
namespace kfactor::detail::fit {

/// Up to so many players, errors are always exact.
inline constexpr int most_players_exactly = 4000;

/// The relative standard deviation of a standard error that is estimated wholly from probes.
inline double doubt_of_probes(int probes) {
    return 1 / std::sqrt(2.0 * probes);
}

struct Question {
    double home = 0;
    bool fit_home = false;
    double prior =
        0; ///< If above 0, the last player is the average one, whose draws count so often.
    std::optional<std::uint32_t> anchor; ///< Without one, strengths are relative to their mean.
    /// Whom to list and in what order, once the strengths are known.
    std::function<std::vector<std::uint32_t>(std::span<const double> strengths)> list;
    /// Hears the share done, and says whether to go on.
    std::function<bool(double)> progress;
};

struct Estimate {
    struct Entry {
        std::uint32_t player = 0;
        double strength = 0;
        double variance = 0;
        double variance_to_next = 0; ///< Of the difference.
    };
    std::vector<Entry> listed;
    double home = 0;
    double home_variance = 0;
    /// What draws leave of the variances, which are not yet multiplied by it.
    double dispersion = 1;
    /// How far, as a share, the standard errors typically are from the exact ones.
    double doubt = 0;
};

Result<Estimate> estimate(const Tallies& tallies, const Question& question);

} // namespace kfactor::detail::fit
