#pragma once

#include "systems/system.hpp"

namespace kfactor::detail {

/// Adds a later batch to the batches so far, and marks its rows as part of a sequence.
void extend(Rated& so_far, Rated batch);

/// Adds the points to those of the same cause.
void add_adjustment(std::vector<Adjustment>& all, Adjustment more);

} // namespace kfactor::detail
