#pragma once

#include "kfactor/model/error.hpp"

#include <string_view>
#include <vector>

namespace kfactor::detail {

inline constexpr std::size_t longest_list = 10'000;

/// The items of a typed or pasted list. Commas, semicolons and any white space divide them; a
/// comma is a decimal mark only where something else divides the list. An empty item is an error,
/// because skipping it would pair the rest with the wrong games.
Result<std::vector<std::string_view>> split_list(std::string_view text);

/// The same items, with an empty one for each that is missing.
std::vector<std::string_view> split_list_with_gaps(std::string_view text);

} // namespace kfactor::detail
