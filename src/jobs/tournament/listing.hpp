#pragma once

#include "kfactor/jobs/tournament.hpp"

namespace kfactor::detail {

/// Ranks the players as the arbiter did or else by points, and selects and sorts them as the
/// request asks.
Result<void> list_players(TournamentReport& report, std::span<const Entrant> entrants,
                          const Request& request);

} // namespace kfactor::detail
