#pragma once

#include "message.hpp"

namespace kfactor::page {

/// The systems, options and results, from which the page builds its fields.
Json catalogue();

} // namespace kfactor::page
