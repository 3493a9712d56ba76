// The multipliers of eloratings.net, and of FiveThirtyEight's plain Elo for the NFL and the NBA.

#include "systems/elo/margins.hpp"

#include <cmath>
#include <numbers>

namespace kfactor::detail {

double margin_weight(Margin formula, double points, double winners_lead) {
    const auto divided = [](double value, double divisor) {
        return divisor > 0 ? value / divisor : std::nan("");
    };
    if (formula == Margin::football) {
        if (points < 3) {
            return points < 2 ? 1 : 1.5;
        }
        return (11 + points) / 8;
    }
    if (formula == Margin::nfl) {
        return points == 0 ? 2.2 * std::numbers::ln2
                           : divided(std::log(points + 1) * 2.2, 2.2 + 0.001 * winners_lead);
    }
    // Basketball has no ties. In a sport that has, neither side's lead is the winner's.
    return divided(std::pow(points + 3, 0.8), 7.5 + (points == 0 ? 0 : 0.006 * winners_lead));
}

} // namespace kfactor::detail
