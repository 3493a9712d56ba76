#pragma once

#include "kfactor/jobs/history.hpp"

namespace kfactor::detail {

/// Adds what lies ahead: FIDE's next change of K, and the way to the request's target.
void add_outlook(HistoryReport& report, const Request& request);

} // namespace kfactor::detail
