#pragma once

#include <string_view>

namespace kfactor::detail {

/// 3 for "3", "3.1" and "Round 3". 0 for the rest, such as "R16", whose numbers run backwards.
int round_number(std::string_view text);

/// The round of a `Moment`, below 2 to the 18th: qualifying, groups, numbered rounds, and then a
/// knockout from "R128" to the final. 0 for text that names no round.
int round_rank(std::string_view text);

} // namespace kfactor::detail
