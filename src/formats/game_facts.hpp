#pragma once

#include "kfactor/formats/games.hpp"

// What a game's free-text tags say, given the habits of the programs that write them.
namespace kfactor::detail {

/// "lichess" or "chesscom" for a game played there; otherwise empty.
std::string_view site_of(const GameRecord& game);

/// The event's name, or nothing where the tag is "?" or names only the game.
std::string_view event_of(const GameRecord& game);

/// The variant in lower case; empty for standard chess.
std::string variant_of(const GameRecord& game);

Timing timing_of(const GameRecord& game);

/// Whether its site left the game unrated.
bool is_casual(const GameRecord& game);

/// The round without the board: "7" for "7.1"; empty for "?" and "-".
std::string round_of(const GameRecord& game);

} // namespace kfactor::detail
