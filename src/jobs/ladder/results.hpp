#pragma once

#include "jobs/ladder/watch.hpp"
#include "pool/gathering.hpp"
#include "pool/replay.hpp"

#include <deque>

namespace kfactor::detail {

/// Fills in the report's list and courses from the finished replay.
Result<void> add_list(LadderReport& report, const Replay& replay, const Directory& directory,
                      const Watch& watch, const Request& request);

/// Replays the games with a range of K, and fills in the report's trials and best K.
void add_trials(LadderReport& report, const PlayerPool& pool, ReplayRules rules);

} // namespace kfactor::detail
