#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/jobs/calculation.hpp"
#include "kfactor/jobs/request.hpp"
#include "kfactor/model/error.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kfactor {

/// The same games under the system that the chosen one is usually compared with.
struct Comparison {
    const System* system = nullptr;
    std::optional<double> change;
    std::optional<double> new_rating;
    std::string reason; ///< One sentence on why the two differ.
};

/// Where the event ends for one score from the games still to play.
struct Prospect {
    double score = 0;
    std::optional<double> change;
    std::optional<double> new_rating;
    std::optional<double> performance;
};

struct Target {
    double rating = 0;
    std::optional<double> score; ///< The lowest score that reaches it; none if none does.
    std::string verdict;         ///< One sentence.
};

struct EventReport : Calculation {
    std::optional<Comparison> comparison;
    int to_play = 0; ///< Games still to play against rated opponents.
    std::vector<Prospect> plan;
    std::optional<Target> target;
    std::optional<FileFacts> source;        ///< If the games came from a file.
    std::optional<double> assumed_opponent; ///< The rating taken for those not yet paired.
    std::vector<Norm> norms; ///< Those made or in reach, where titles and federations are known.
    std::optional<Calculation> quick; ///< For a dual-rated event under US Chess.
    bool quick_assumed = false;       ///< It starts from the Regular rating, for want of another.
};

/// What the request's games do to the player's rating. The default system is textbook Elo.
Result<EventReport> rate_event(const Request& request);

/// The same for the games on a player card or FIDE calculation page. What the request states
/// overrides what the page shows. The default system is FIDE.
Result<EventReport> rate_event(const Request& request, const Document& document);

} // namespace kfactor
