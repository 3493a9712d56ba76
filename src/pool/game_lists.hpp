#pragma once

#include "kfactor/formats/games.hpp"
#include "kfactor/model/error.hpp"
#include "pool/directory.hpp"
#include "systems/system.hpp"

#include <string_view>

// From the games of a PGN file or a game log to a tournament, or to one player's record.
namespace kfactor::detail {

/// The games of the event or, if none is named, all. The directory starts empty, and ends with
/// the entrants in their order.
Result<Tournament> tournament_of(const GameList& list, std::string_view event, const System& system,
                                 Directory& directory);

/// The games of the player or, if none is named, of the one who is in every game. Without a
/// system, that of the games' site applies, or else FIDE's.
Result<PlayerRecord> record_of(const GameList& list, std::string_view player, const System* system);

/// Whether exactly one player is in every game, as in an account's export.
bool is_one_players(const GameList& list);

/// Whether the games name one event at most.
bool is_one_event(const GameList& list);

} // namespace kfactor::detail
