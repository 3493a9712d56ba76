#pragma once

#include "systems/system.hpp"

namespace kfactor::detail {

/// What K is multiplied by for a game won by `points`, or drawn for 0. `winners_lead` is the
/// difference of ratings as the winner sees it, home advantage included. Not a number if the upset
/// is so great that the formula has no value.
double margin_weight(Margin formula, double points, double winners_lead);

} // namespace kfactor::detail
