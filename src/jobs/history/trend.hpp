#pragma once

#include "kfactor/jobs/history.hpp"

namespace kfactor::detail {

/// Completes the list's trend from its course and its rows.
void add_trend(HistoryList& list);

} // namespace kfactor::detail
