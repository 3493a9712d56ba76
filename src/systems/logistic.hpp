#pragma once

#include <cmath>
#include <numbers>

namespace kfactor::detail {

/// Converts rating points to the exponent of e: 10^(x/400) = e^(qx).
inline constexpr double logistic_q = std::numbers::ln10 / 400;

/// The score expected of a player who is `lead` points stronger: 1/(1 + 10^(-lead/400)).
inline double logistic_expectation(double lead) {
    return 1 / (1 + std::exp(-logistic_q * lead));
}

} // namespace kfactor::detail
