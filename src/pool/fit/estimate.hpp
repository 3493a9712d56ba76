#pragma once

#include "pool/fit/tallies.hpp"

#include <functional>
#include <optional>

// The Bradley-Terry model by maximum likelihood. Strengths are natural logarithms of odds.
namespace kfactor::detail::fit {

/// Up to so many players, all get an error. Beyond, as many from the top as a fixed effort allows.
inline constexpr int most_players_with_errors = 4000;

/// A few results may be alike by luck. So draws and pairs never bring the variance of the points
/// behind a comparison below this, which is that of six decisive games between equals.
inline constexpr double least_noise = 1.5;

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
        std::optional<double> variance;
        std::optional<double> variance_to_next; ///< Of the difference.
    };
    std::vector<Entry> listed;
    double home = 0;
    double home_variance = 0;
};

Result<Estimate> estimate(const Tallies& tallies, const Question& question);

} // namespace kfactor::detail::fit
