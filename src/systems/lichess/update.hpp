#pragma once

#include "systems/glicko/deviation.hpp"

// The arithmetic of one game. Sources: the rating modules of lichess-org/lila and scalachess.
namespace kfactor::detail::lichess {

struct State {
    double rating = 0;
    double rd = 0;
    double volatility = 0;
};

inline constexpr State new_account{1500, 500, 0.09};
inline constexpr double lowest_rd = 45;

/// A game as the formula needs it.
struct Encounter {
    double opponent = 0;
    double opponent_rd = 0;
    Score score = Score::loss;
    Colour colour = Colour::unknown;
    bool against_bot = false;
    Date day;
};

struct Update {
    State stored; ///< Within the site's limits.
    double change = 0;
    double rd = 0; ///< Before those limits.
    glicko::Evidence evidence;
    double advantage = 0; ///< Of the colour.
    double factor = 1;    ///< On a gain.
    bool limited = false; ///< To 700 points.
    bool reset = false;
    bool at_floor = false;
};

/// In points of rating, for the player of that colour.
double colour_advantage(Colour colour, Date day, const Context& context);

Update update(const State& before, const Encounter& game, const Context& context);

} // namespace kfactor::detail::lichess
