#pragma once

#include "systems/uschess/formulas.hpp"

// The sentences for what the formulas have done. Nothing here changes a number.
namespace kfactor::detail::uschess {

/// What the start of a player without a rating rests on.
void describe_start(const Player& player, const Start& start, Date day, Notes& notes);

void describe_estimate(double rating, Notes& notes);

/// Provisional or established, after so many games of this event.
void describe_status(Rated& rated, int games);

void describe_settling(const Settled& stored, Notes& notes);

void describe_update(Rated& rated, const Update& result, const Context& context);

/// Writes out a single game's update.
void explain(Rated& rated, const Start& start, const Update& result);

} // namespace kfactor::detail::uschess
