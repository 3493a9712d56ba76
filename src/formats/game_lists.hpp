#pragma once

#include "formats/readers.hpp"

// From the games of a PGN file or a game log to a tournament, or to one player's record.
namespace kfactor::detail {

Result<Tournament> tournament_of(const GameList& list, const ReadOptions& options);

/// The games of the options' player or, without one, of the player who is in every game.
Result<PlayerRecord> record_of(const GameList& list, const ReadOptions& options);

/// Whether exactly one player is in every game, as in an account's export.
bool is_one_players(const GameList& list);

/// Whether the games name one event at most.
bool is_one_event(const GameList& list);

} // namespace kfactor::detail
