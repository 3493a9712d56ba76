#pragma once

#include "pool/fit/information.hpp"

namespace kfactor::detail::fit {

/// The inverse of the information, as a point for each player: the variance of a difference of
/// strengths is the squared distance between two points, plus what `beside` gives.
struct Spread {
    std::function<Vector(std::uint32_t player)> point;
    std::function<Vector(const Vector& shares)> blend; ///< Of the points, by those shares.
    /// With `no_player` for the other, it is for the difference from a blend of very many.
    std::function<double(std::uint32_t one, std::uint32_t other)> beside =
        [](std::uint32_t, std::uint32_t) { return 0.0; };
    int probes = 0; ///< How many random probes it rests on; 0 if it is exact.
};

/// `progress` hears the share done, and says whether to go on. The information must outlive it.
std::optional<Spread> spread_of(Information& information,
                                const std::function<bool(double)>& progress);

} // namespace kfactor::detail::fit
