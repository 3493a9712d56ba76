#pragma once

#include "kfactor/jobs/tournament.hpp"

namespace kfactor::detail {

/// Ranks the players by points, and selects and sorts them as the request asks.
Result<void> list_players(TournamentReport& report, const Request& request);

} // namespace kfactor::detail
