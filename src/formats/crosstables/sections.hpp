#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/tournament.hpp"

#include <string_view>
#include <vector>

namespace kfactor::detail {

/// Of a page's sections, the one whose title is `wanted`; without that, all as one, with a warning.
Result<Tournament> choose_section(std::vector<Tournament> sections, std::string_view wanted);

} // namespace kfactor::detail
