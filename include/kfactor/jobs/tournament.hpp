#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/calculation.hpp"
#include "kfactor/jobs/request.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kfactor {

/// One entrant's result. Only the player whom the request names keeps the rows of the games.
struct Standing : Calculation {
    std::string name;
    std::string id;
    bool k_assumed = false;
    std::optional<double> published_rating;
    Profile profile;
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
};

/// Everybody's change in one event. The default system is FIDE, unless the file has its own.
Result<TournamentReport> rate_tournament(const Request& request, const Document& document,
                                         const RosterSource& players = {});

} // namespace kfactor
