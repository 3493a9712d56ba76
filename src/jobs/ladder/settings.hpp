#pragma once

#include "kfactor/jobs/request.hpp"
#include "pool/replay.hpp"

// From a request to what a ladder's replay needs.
namespace kfactor::detail {

/// Fails where the options do not go together.
Result<Setup> set_up_ladder(const Request& request);

ReplayRules rules_for(const Request& request, Setup setup);

} // namespace kfactor::detail
