#pragma once

#include "kfactor/report/view.hpp"

// The tables of a tournament's players.
namespace kfactor::view::building {

Table standings_table(const TournamentReport& report);

/// Those of the listed players who came without a rating.
Table newcomers_table(const TournamentReport& report);

/// The players whom the request names, with what is still at stake.
Table squad_table(const TournamentReport& report);

Table norms_table(const TournamentReport& report);

} // namespace kfactor::view::building
