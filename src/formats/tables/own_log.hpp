#pragma once

#include "formats/tables/table.hpp"

namespace kfactor::detail {

/// Applies the reading of a player's own log: a row for each game, with the opponent's rating.
Result<PlayerRecord> read_own_log(const Table& table, const Reading& reading);

} // namespace kfactor::detail
