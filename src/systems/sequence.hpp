#pragma once

#include "kfactor/systems/system.hpp"

namespace kfactor::detail {

/// Adds a later batch to the batches so far, and marks its rows as part of a sequence.
void extend(Rated& so_far, Rated batch);

} // namespace kfactor::detail
