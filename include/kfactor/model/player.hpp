#pragma once

#include "kfactor/model/game.hpp"

#include <optional>
#include <vector>

namespace kfactor {

/// The range of a rating that is accepted as input.
inline constexpr double lowest_rating = 1;
inline constexpr double highest_rating = 5000;

/// A game that an unrated player keeps towards a first rating.
struct QualifyingGame {
    Date period;
    int opponent = 0;
    Score score = Score::loss;
};

/// Whether every earlier game was won, or every one lost.
enum class PastResults : std::uint8_t { mixed, all_won, all_lost };

/// What is known of a player. A system reads the members that its rules need.
struct Player {
    std::optional<double> rating; ///< None if unrated.
    std::optional<double> k;      ///< None to let the rules choose.
    std::optional<double> floor;
    std::optional<double> ceiling;
    std::optional<double> peak; ///< Highest published rating.
    std::optional<int> games;   ///< Earlier rated games; none for an established player.
    std::optional<int> birth_year;

    std::optional<double> rd; ///< Rating deviation, in the Glicko family.
    std::optional<double> volatility;
    std::optional<double> standard_rating; ///< FIDE's, for a player new to rapid or blitz.

    // For US Chess. The first three start a player who has no rating there.
    std::optional<double> age;
    std::optional<double> fide_rating;
    std::optional<double> cfc_rating;
    PastResults past = PastResults::mixed;

    // What the systems carry from one batch of games to the next.
    Moment last_rated;
    std::vector<QualifyingGame> qualifying;
    int floor_credit = 0; ///< Points earned towards US Chess's personal floor.
    bool had_first_event = false;
    bool delisted = false;           ///< Has just fallen below the lowest rating that is published.
    bool marked_provisional = false; ///< The rating came with a question mark.

    std::optional<int> index; ///< DWZ: how often the rating has been evaluated.
    /// In a whole section: the rating at which the player counted as an opponent.
    std::optional<double> counted_as;
};

} // namespace kfactor
