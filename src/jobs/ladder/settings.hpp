#pragma once

#include "kfactor/jobs/request.hpp"
#include "pool/reader.hpp"
#include "pool/replay.hpp"

// From a request to what a ladder's reader and replay need.
namespace kfactor::detail {

/// Fails where the options do not go together.
Result<void> check_ladder_options(const Request& request, const System& system);

ReplayRules rules_for(const Request& request, Setup setup);

/// With the columns that the system and the settings can use.
PoolReader::Settings ladder_reading(const Request& request, const System& system,
                                    RosterSource players);

} // namespace kfactor::detail
