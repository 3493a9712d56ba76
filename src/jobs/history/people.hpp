#pragma once

#include "jobs/history/sources.hpp"

// From files to the people whose history is wanted.
namespace kfactor::detail {

struct Subjects {
    std::vector<Subject> all; ///< In the order in which they were asked for; never empty.
    Origin origin;            ///< What was noticed in reading the files.
};

/// The players whom the request names or else each file's owner or, failing that, those of the
/// roster. The documents must outlive the result.
Result<Subjects> subjects_in(std::span<const Document> documents, const Request& request,
                             ReadOptions options, const RosterSource& roster);

} // namespace kfactor::detail
