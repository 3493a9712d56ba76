#pragma once

#include "jobs/ladder/table.hpp"
#include "jobs/ladder/watch.hpp"

#include <deque>

namespace kfactor::detail {

/// Fills in the report's list and courses from the finished table.
Result<void> add_list(LadderReport& report, const RatingTable& table, const Directory& directory,
                      const Watch& watch, const Request& request);

/// Replays the games with a range of K, and fills in the report's trials and best K.
void add_trials(LadderReport& report, const std::deque<KeptGame>& games, const Directory& directory,
                const Request& request);

} // namespace kfactor::detail
