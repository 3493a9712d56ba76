#pragma once

#include "formats/tables/meanings.hpp"
#include "formats/tables/reading.hpp"

namespace kfactor::detail {

/// Puts the columns together as the sides of a game, by what they mean. The values only choose
/// between columns that mean the same. Its outcomes are all that may say who won, the surest
/// first, and have no words yet. If there are none, or no sides, its shape is `none`.
Reading arrange(const Survey& survey, const Meanings& meanings, const ReadOptions& options);

} // namespace kfactor::detail
