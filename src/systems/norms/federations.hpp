#pragma once

#include <string_view>

namespace kfactor::detail::norms {

/// Whether FIDE's lists use the code, or did. Many differ from ISO's.
bool is_federation(std::string_view code);

} // namespace kfactor::detail::norms
