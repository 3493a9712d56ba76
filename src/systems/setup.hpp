#pragma once

#include "systems/system.hpp"

namespace kfactor::detail {

/// The system and circumstances that games are rated with.
struct Setup {
    const System* system = nullptr;
    Context context;
};

} // namespace kfactor::detail
