#pragma once

#include "kfactor/model/tournament.hpp"

namespace kfactor::detail {

/// Whether teams meet teams. An individual event may name its players' teams too.
bool is_team_event(const Tournament& tournament);

/// In a team event, removes the rounds for which a player was not fielded: they are no byes.
void bench_reserves(Tournament& tournament);

} // namespace kfactor::detail
