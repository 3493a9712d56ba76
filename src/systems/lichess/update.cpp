#include "systems/lichess/update.hpp"

#include "model/text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kfactor::detail::lichess {
namespace {

constexpr double tau = 0.75;

/// What a gain is multiplied by, to offset deflation.
double gain_factor(const Context& context, Date day) {
    if (!context.variant.empty()) {
        return one_of(context.variant, {"atomic", "antichess"}) ? 1.02 : 1;
    }
    switch (context.speed) {
    case Speed::ultrabullet:
        return 1.013;
    case Speed::blitz:
        return 1.005;
    case Speed::rapid:
        return 1.015;
    case Speed::correspondence:
        return 1;
    default: // bullet and classical; lowered on an unknown day after April 2025
        return day < Date{2025, 5, 1} ? 1.015 : 1.010;
    }
}

} // namespace

double colour_advantage(Colour colour, Date day, const Context& context) {
    if (colour == Colour::unknown || day < Date{2025, 11, 18} ||
        !one_of(context.variant, {"", "crazyhouse"})) {
        return 0;
    }
    return (colour == Colour::white ? 1 : -1) * (context.variant.empty() ? 11.782457 : 20.30966);
}

Update update(const State& before, const Encounter& game, const Context& context) {
    Update result{.advantage = colour_advantage(game.colour, game.day, context)};
    const glicko::Evidence& evidence = result.evidence = glicko::weigh(
        before.rating + result.advantage - game.opponent, game.opponent_rd, game.score);

    // Unlike the paper, no period is added to the RD: it has aged by the clock already.
    double volatility = glicko::new_volatility(before.rd, before.volatility, evidence.information,
                                               evidence.surprise, tau);
    result.rd = glicko::narrowed(before.rd, evidence.information);
    result.change = glicko::gain(result.rd, evidence.surprise);
    result.factor = result.change > 0 ? gain_factor(context, game.day) : 1;
    result.change *= result.factor;
    if (game.against_bot) {
        result.change /= 2;
        result.rd = std::midpoint(result.rd, before.rd);
        volatility = std::midpoint(volatility, before.volatility);
    }
    result.limited = std::abs(result.change) > 700;
    result.change = std::clamp(result.change, -700.0, 700.0);

    State after{before.rating + result.change, result.rd, volatility};
    result.reset = after.rating <= 0 || after.rating >= 4000 || after.volatility >= 0.2;
    after = result.reset ? new_account : after;
    result.at_floor = after.rating < 400;
    result.stored = {std::max(after.rating, 400.0), std::clamp(after.rd, lowest_rd, new_account.rd),
                     std::min(after.volatility, 0.1)};
    return result;
}

} // namespace kfactor::detail::lichess
