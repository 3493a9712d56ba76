#pragma once

#include "kfactor/dispatch/jobs.hpp"

#include <string_view>

namespace kfactor::detail {

/// The file of games, or an error if the caller has none.
Result<const Document*> document_of(const dispatch::Inputs& inputs, std::string_view player = "");

} // namespace kfactor::detail
