#pragma once

#include "kfactor/systems/system.hpp"

namespace kfactor {

const System& elo_system();
const System& fide_system();

} // namespace kfactor
