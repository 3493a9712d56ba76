#pragma once

#include "kfactor/formats/games.hpp"

// What a game's free-text tags say, given the habits of the programs that write them.
namespace kfactor::detail {

/// "lichess" or "chesscom" for a game played there; otherwise empty.
std::string_view site_of(const GameRecord& game);

/// The id in a link to a game on Lichess, from either side and at any move; otherwise empty.
std::string_view lichess_game_in(std::string_view link);

/// The event's name, or nothing where the tag is "?" or names only the game.
std::string_view event_of(const GameRecord& game);

/// The same, but nothing for a site's "Rated Blitz game" or "Live Chess".
std::string_view named_event_of(const GameRecord& game);

/// "Sicilian Defense" for any of its lines, spelt alike whatever the source; empty if unknown.
std::string opening_family(const GameRecord& game);

/// The variant in lower case; empty for standard chess.
std::string variant_of(const GameRecord& game);

Timing timing_of(const GameRecord& game);

inline bool shows_change(const GameRecord& game) {
    return !game.white_change.empty() || !game.black_change.empty();
}

/// "computer", "coach" or "anonymous" if a side of a site's game is nobody to rate; else empty.
std::string_view nobody_in(const GameRecord& game);

/// The key in a report's `skipped` if the game belongs to none of its site's lists: one of those
/// three, "casual" or "no rating change". Otherwise empty.
std::string_view why_unlisted(const GameRecord& game);

inline bool from_set_position(const GameRecord& game) {
    return game.set_position || game.variant == "From Position" || game.variant == "fromPosition";
}

/// The round without the board: "7" for "7.1"; empty for "?" and "-".
std::string round_of(const GameRecord& game);

/// The one player of a side, whose place is 0 unless that side lost.
inline Seat seat_of(const GameRecord& game, Colour side) {
    const PairResult result = game.result;
    return side == Colour::white ? Seat{game.white, 0, result.white < result.black ? 1 : 0,
                                        game.white_rating, game.white_id}
                                 : Seat{game.black, 1, result.black < result.white ? 1 : 0,
                                        game.black_rating, game.black_id};
}

} // namespace kfactor::detail
