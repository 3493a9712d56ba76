#pragma once

#include "jobs/calculate.hpp"
#include "kfactor/jobs/event.hpp"

namespace kfactor::detail {

/// Adds the final rating for each score from the games still to play, and the score that reaches
/// the request's target.
Result<void> add_plan(EventReport& report, const Request& request, Pace pace);

} // namespace kfactor::detail
