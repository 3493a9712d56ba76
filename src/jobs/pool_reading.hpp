#pragma once

#include "kfactor/jobs/request.hpp"
#include "pool/reader.hpp"

// What the jobs that read a pool have in common.
namespace kfactor::detail {

/// With the columns that the system and the settings can use.
PoolReader::Settings pool_settings(const Request& request, const System& system,
                                   RosterSource players);

/// Gives what there is to say of the files, or fails if they had no games.
Result<void> account_for_pool(const PoolReader& reader, const PlayerPool& pool, bool has_games,
                              const Request& request, Findings& findings, Notes& notes);

} // namespace kfactor::detail
