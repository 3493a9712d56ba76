#pragma once

#include "formats/readers.hpp"

#include <vector>

namespace kfactor::detail {

/// Of a page's sections, the one that `event` names; without that, all as one if the job allows.
Result<Tournament> choose_section(std::vector<Tournament> sections, const ReadOptions& options);

} // namespace kfactor::detail
