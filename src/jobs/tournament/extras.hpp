#pragma once

#include "jobs/tournament/entries.hpp"
#include "kfactor/jobs/tournament.hpp"

// What a request can ask of a tournament besides its ratings.
namespace kfactor::detail {

/// The stakes of the named players' games still to play.
Result<void> add_outlooks(TournamentReport& report, const Entries& entries,
                          std::span<const std::size_t> named, const Request& request);

Result<void> add_norms(TournamentReport& report, const Entries& entries, const Request& request);

} // namespace kfactor::detail
