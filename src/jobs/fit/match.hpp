#pragma once

#include "kfactor/jobs/fit.hpp"
#include "pool/fit/estimate.hpp"

namespace kfactor::detail {

/// That a lead with this standard error is truly above zero.
double chance_above(double lead, double error);

/// For a pool of two, whom the report already lists.
MatchResult match_of(const FitReport& report, const fit::Estimate& found,
                     const fit::Tallies& tallies);

} // namespace kfactor::detail
