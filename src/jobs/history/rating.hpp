#pragma once

#include "jobs/history/lists.hpp"
#include "kfactor/jobs/history.hpp"

namespace kfactor::detail {

/// One list's report, without the other lists.
Result<HistoryReport> rate_list(const RatingList& list, Request request);

/// The same for a list that cannot be rated: only its results.
HistoryReport results_of(const RatingList& list, const Request& request);

} // namespace kfactor::detail
