#pragma once

#include "kfactor/model/findings.hpp"
#include "kfactor/systems/system.hpp"

#include <optional>
#include <span>

namespace kfactor {

/// Sums over one player's games.
struct Totals {
    int played = 0;    ///< Games played to a result.
    int rated = 0;     ///< Those in which both sides had a rating.
    int counted = 0;   ///< Those that entered the calculation.
    double points = 0; ///< From all rounds, byes and forfeits included.
    double score = 0;  ///< From the counted games.
    std::optional<double> expected;
    std::optional<double> average_opponent;
    std::optional<double> performance;
    int rounds = 0; ///< Those that gave `points`.
};

/// What a report says of its file.
struct FileFacts {
    std::string title;
    std::string player;
    std::optional<int> birth_year;
    std::optional<double> stated_k;
    std::optional<double> published_change;
    Findings findings;
    // Of a single event, where the file says.
    Date last_day;
    Date period;               ///< The list for which it counts.
    Profile profile;           ///< The player's.
    std::optional<int> rounds; ///< In the whole event.
};

/// Where the same games end if a fact that had to be assumed is otherwise.
struct Otherwise {
    std::string condition; ///< Follows "if": "a junior or newly rated".
    std::optional<double> change;
    double new_rating = 0;
};

/// One player's games and what they did to the rating: the core of most reports.
struct Calculation : Rated {
    const System* system = nullptr;
    Context context;
    Totals totals;
    std::vector<Otherwise> otherwise;
};

} // namespace kfactor
