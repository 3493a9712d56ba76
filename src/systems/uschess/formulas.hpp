#pragma once

#include "systems/system.hpp"

#include <span>
#include <vector>

// Glickman and Doan, "The US Chess Rating system", 26 July 2025. Section numbers are its.
namespace kfactor::detail::uschess {

inline constexpr int established_games = 26; // section 1

/// Where a player starts an event: R0 and N.
struct Start {
    double rating = 0;
    double games = 0;
    PastResults past = PastResults::mixed;
    std::optional<double> age; ///< If the start rests on it.
};

/// A game that counts. `opponent_id` is equal for games against one opponent.
struct Encounter {
    double opponent = 0;
    Score score = Score::loss;
    std::size_t opponent_id = 0;
};

struct Update {
    double rating = 0;
    bool special = false;
    double effective_games = 0;
    double k = 0;
    double bonus = 0;
};

/// Section 2, for a player without a rating.
Start start_of(const Player& player, Date day);

/// Section 3.
double effective_games(const Start& start, Date day);

/// Section 4.1.
double linear_expectation(double rating, double opponent);
double special_rating(const Start& start, double effective, std::span<const Encounter> games);

/// Section 4.2.
double k_for(double rating, double effective, std::size_t games, const Context& context);
double bonus_threshold(Date day);

/// One pass by whichever formula applies, before any floor.
Update update(const Start& start, std::span<const Encounter> games, const Context& context);

/// The stored rating, and the rules that stand between it and the formula's figure.
struct Settled {
    double rating = 0;
    bool match_limited = false;
    bool made_whole = false;
    bool at_floor = false;
};

Settled settled(double rating, const Start& start, double floor, const Context& context);

} // namespace kfactor::detail::uschess
