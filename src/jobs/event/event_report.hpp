#pragma once

#include "jobs/setup.hpp"
#include "kfactor/jobs/event.hpp"

namespace kfactor::detail {

/// Rates the request's games, and adds the comparison, the plan and the target.
Result<EventReport> report_event(const Setup& setup, Request request);

} // namespace kfactor::detail
