#pragma once

#include <string_view>
#include <vector>

namespace kfactor::detail {

/// The items of a typed or pasted list, with an empty one for each that is missing. Commas,
/// semicolons and any white space divide them; a comma is a decimal mark only where something else
/// divides the list.
std::vector<std::string_view> split_list_with_gaps(std::string_view text);

} // namespace kfactor::detail
