#pragma once

#include "formats/pgn/tags.hpp"
#include "kfactor/formats/games.hpp"

#include <array>

namespace kfactor::detail::pgn {

using TagValues = std::array<std::string_view, other_tag + 1>;

/// Makes sense of the tags of the game that starts on `line`, and gives it to the sink.
void deliver_game(const TagValues& tags, std::size_t line, GameSink& sink);

} // namespace kfactor::detail::pgn
