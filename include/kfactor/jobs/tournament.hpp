#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/calculation.hpp"
#include "kfactor/jobs/event.hpp"
#include "kfactor/jobs/request.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kfactor {

/// One entrant's result. Only the players whom the request names keep the rows of the games.
struct Standing : Calculation {
    std::string name;
    std::string id;
    bool k_assumed = false;
    std::optional<double> published_rating;
    Profile profile;
    std::string team;
    std::size_t rank = 0;    ///< The arbiter's, or else by points alone. It can be shared.
    std::vector<Norm> norms; ///< If the request asks: those made, or that only depend on the host.

    // For the players whom the request names.
    int to_play = 0;
    std::vector<Prospect> plan;
    std::optional<Target> target;
    std::optional<double> assumed_opponent;

    // In a dual-rated event under US Chess.
    std::optional<double> quick_rating;
    std::optional<double> new_quick_rating;
};

struct TournamentReport {
    const System* system = nullptr;
    Context context;
    std::string title;
    int played = 0;
    int rated = 0;
    std::vector<Standing> players;     ///< In the file's order.
    std::optional<std::size_t> chosen; ///< The player whom the request names.
    Findings findings;
    Notes notes;
    std::vector<std::size_t> squad; ///< The players whom it names, if several.

    /// The players that the request's listing selects, in its order; by default all, by rank.
    std::vector<std::size_t> listed;
    std::string selection; ///< The listing in words; empty if the request has none.
    std::optional<Listing::Key> sorted_by;
    bool arbiters_ranks = false;
    bool with_norms = false;
    std::string norms_unjudged; ///< Why no norm could be looked for, as a sentence.
};

/// Everybody's change in one event. The default system is FIDE, unless the file has its own.
Result<TournamentReport> rate_tournament(const Request& request, const Document& document,
                                         const RosterSource& players = {});

} // namespace kfactor
