#pragma once

#include "systems/system.hpp"

// What the Glicko family shares. Sources: Glickman, "The Glicko system" and "Example of the
// Glicko-2 system".
namespace kfactor::detail::glicko {

/// Rating points per unit of the Glicko-2 scale, which is 400 / ln 10 as the paper rounds it.
inline constexpr double scale = 173.7178;

/// One game's part in an update, on the Glicko-2 scale. Glicko-1's formulas are the same there.
struct Evidence {
    double expected = 0;
    double information = 0; ///< g² E (1 - E); the sum is 1/v, or 1/d² in Glicko-1.
    double surprise = 0;    ///< g (s - E).
    double weight = 0;      ///< g.
};

Evidence weigh(double lead, double opponent_rd, Score score);

/// The paper's "expected outcome of a game", in which both ratings are uncertain.
double forecast(double lead, double rd, double opponent_rd);

/// The deviation after games that brought `information`.
double narrowed(double rd, double information);

/// The rating points that a game's surprise is worth, given the deviation after the games.
inline double gain(double new_rd, double surprise) {
    return new_rd * new_rd / scale * surprise;
}

/// Step 5 of the Glicko-2 paper.
double new_volatility(double rd, double volatility, double information, double surprise,
                      double tau);

/// Says so if the game lacks the opponent's RD, and the system's guess stands in.
void note_guessed_rd(const Game& game, double guess, Notes& notes);

/// Gives a player who lacks them a rating and an RD, with a note.
void start_with(Player& player, double rating, double rd, Notes& notes);

/// Adds the new RD, volatility and 95% interval to the details.
void add_details(Rated& rated);

/// Writes out a single game's update.
std::vector<std::string> working_of(const Evidence& evidence, double old_rd, double rd,
                                    Score score);

} // namespace kfactor::detail::glicko
