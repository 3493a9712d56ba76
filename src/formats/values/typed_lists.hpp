#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// The items of a typed or pasted list, with an empty one for each that is missing. Commas,
/// semicolons and any white space divide them; a comma is a decimal mark only where something else
/// divides the list.
std::vector<std::string_view> split_list_with_gaps(std::string_view text);

/// "Who won?=winner, Notes=-". A comma belongs to the name that it is in, as in "0,5=draw". A last
/// piece without "=" has no name.
std::vector<std::pair<std::string, std::string>> split_named_values(std::string_view text);

/// The same for `--columns`, whose roles may also stand by position, without names.
std::vector<std::pair<std::string, std::string>> split_roles(std::string_view text);

/// Names divided by "|", where a bar within a name has a backslash before it.
std::vector<std::string> split_at_bars(std::string_view text);
std::string joined_by_bars(std::span<const std::string> names);

} // namespace kfactor::detail
