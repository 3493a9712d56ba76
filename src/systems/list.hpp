#pragma once

#include "systems/system.hpp"

namespace kfactor::detail {

const System& elo_system();
const System& fide_system();
const System& uschess_system();
const System& glicko_system();
const System& glicko2_system();
const System& lichess_system();
const System& chesscom_system();
const System& dwz_system();
const System& egf_system();
const System& openskill_system();

} // namespace kfactor::detail
