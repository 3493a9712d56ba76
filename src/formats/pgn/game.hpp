#pragma once

#include "formats/pgn/fingerprint.hpp"
#include "formats/pgn/tags.hpp"
#include "kfactor/formats/games.hpp"

#include <array>
#include <string>
#include <string_view>

namespace kfactor::detail::pgn {

using TagValues = std::array<std::string_view, other_tag + 1>;

/// Keeps the last few characters of a game's moves, without spaces, as more of them are read.
void extend_ending(std::string& ending, std::string_view moves);

/// Makes sense of the tags of the game that starts on `line`, and gives it to the sink.
/// `book` is the digest of its book moves.
void deliver_game(const TagValues& tags, std::string_view ending, const Fingerprint& moves,
                  std::uint64_t book, std::size_t line, GameSink& sink);

} // namespace kfactor::detail::pgn
