#pragma once

#include <string_view>

namespace kfactor::detail {

/// 3 for "3", "3.1" and "Round 3". 0 for the rest, such as "R16", whose numbers run backwards.
int round_number(std::string_view text);

} // namespace kfactor::detail
