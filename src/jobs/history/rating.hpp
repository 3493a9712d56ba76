#pragma once

#include "jobs/history/lists.hpp"
#include "kfactor/jobs/history.hpp"

namespace kfactor::detail {

/// What the request and the table of players say of where a list starts.
struct Told {
    Request request;          ///< With only those options that are meant for this list.
    bool takes_rating = true; ///< The table's one rating is this list's.
};

/// One list's report, without the other lists.
Result<HistoryReport> rate_list(const RatingList& list, const Told& told);

/// The same for a list that cannot be rated: only its results.
HistoryReport results_of(const RatingList& list, const Request& request);

} // namespace kfactor::detail
