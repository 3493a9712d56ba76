#pragma once

#include "formats/readers.hpp"
#include "formats/tables/reading.hpp"

// What a row says of its game besides the players and the result.
namespace kfactor::detail {

/// Fills in what a game can do without. A cell that cannot be read is lost, with a doubt.
void read_details(const Reading& reading, const Scale& scale, RowCells cells, GameRecord& game,
                  Findings& findings);

/// Whether the table has columns like PGN's further tags, for `read_tags`.
bool has_tags(const Reading& reading);
void read_tags(const Reading& reading, RowCells cells, GameRecord& game);

/// Whether it has any for `read_terms`.
bool has_terms(const Reading& reading);

/// Fills in the venue, K, season and handicap. Fails if one cannot be read, since the game would be
/// rated wrongly without it.
Result<void> read_terms(const Reading& reading, RowCells cells, GameRecord& game);

/// Empty if the cell can be a player's name.
std::string flaw_in_name(std::string_view name);

/// Whether a cell under "rated" lets the game count.
bool says_rated(std::string_view cell);

} // namespace kfactor::detail
