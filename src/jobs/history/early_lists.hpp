#pragma once

#include "jobs/history/batches.hpp"

namespace kfactor::detail {

/// An event that ends after a list has closed may make that list all the same, or may have ended
/// sooner than its file says. Moves it there if a later event's rating shows as much.
void settle_lists(std::vector<Batch>& batches, const Setup& setup, const Player& player,
                  Notes& notes);

} // namespace kfactor::detail
