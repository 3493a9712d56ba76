#pragma once

#include <string>
#include <string_view>

namespace kfactor::detail {

/// Whether FIDE's lists have a federation of that code, or had. Many differ from ISO's.
bool is_federation_code(std::string_view code);

/// Today's code for a federation that has changed its own; any other as it is.
std::string current_code(std::string code);

} // namespace kfactor::detail
