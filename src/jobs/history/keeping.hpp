#pragma once

#include "formats/tables/own_export.hpp"
#include "kfactor/jobs/history.hpp"

namespace kfactor::detail {

struct OwnLog {
    std::vector<own_log::Entry> entries;
    Notes notes; ///< What `history` says of the files, such as the rows that it skips.
};

/// The games that `history` finds, as a log from which it gives the same ratings. An export of
/// the page is copied as it stands, with its typos.
Result<OwnLog> to_own_log(const Request& request, std::span<const Document> documents,
                          const RosterSource& players = {});

} // namespace kfactor::detail
