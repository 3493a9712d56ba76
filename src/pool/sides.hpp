#pragma once

#include "kfactor/formats/games.hpp"
#include "systems/system.hpp"

#include <string_view>
#include <vector>

// Who stands on which side of a game.
namespace kfactor::detail {

/// Between the partners in one cell.
inline constexpr std::string_view partner_marks = "&/+";

/// Fills in everybody who played. With `teams`, "Ann & Bob" is two of them.
void take_seats(const GameRecord& game, bool teams, std::vector<Seat>& seats);

/// Fails if the game is too large, or has more players than the system can rate.
Result<void> check_seats(std::span<const Seat> seats, const System& system);

} // namespace kfactor::detail
