#pragma once

#include "jobs/history/lists.hpp"
#include "jobs/setup.hpp"
#include "kfactor/jobs/history.hpp"

namespace kfactor::detail {

/// Reports the ratings and changes that the list's files show. The system only gives the expected
/// scores, and stands in for changes that are missing.
HistoryReport follow(const RatingList& list, const Setup& setup, Player player,
                     const FileOptions& dates);

/// The K that best explains the changes of the last games, if there are enough.
std::optional<double> apparent_k(std::span<const GameRow> rows);

} // namespace kfactor::detail
