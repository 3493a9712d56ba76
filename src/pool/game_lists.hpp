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

struct Sides {
    PlayerNumber white = no_player;
    PlayerNumber black = no_player;
};

/// Who played each game. The directory takes in those who are new to it.
std::vector<Sides> sides_in(const GameList& list, Directory& directory);

/// None, one or two players.
std::vector<PlayerNumber> in_every_game(std::span<const Sides> games);

/// The places of a player's games in the list, but for those that stand twice.
std::vector<std::uint32_t> games_of(PlayerNumber own, const GameList& list,
                                    std::span<const Sides> sides, Origin& origin);

/// For a record of a GameList. Without a directory, the opponent is as this game has it.
Game seen_by(PlayerNumber own, const GameRecord& record, Sides sides, const Directory* directory,
             const System& system);

/// The games of the player or, if none is named, of the one who is in every game. Without a
/// system, that of the games' site applies, or else FIDE's.
Result<PlayerRecord> record_of(const GameList& list, std::string_view player, const System* system);

/// Whether exactly one player is in every game, as in an account's export.
bool is_one_players(const GameList& list);

/// Whether the games name one event at most.
bool is_one_event(const GameList& list);

} // namespace kfactor::detail
