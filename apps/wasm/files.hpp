#pragma once

#include "message.hpp"

#include <optional>

// The files that the page has opened: one of games, and perhaps one of players.
namespace kfactor::page {

/// The reply, if the command is one that opens a file.
std::optional<std::string> answer_file_message(std::string_view command, const Json& message);

/// Scans the next chunk of the PGN file that is being opened.
void feed_pgn(std::string_view chunk);

const Document& open_document();

/// The table of players, if the message asks for it.
RosterSource roster_source(const Json& message);

} // namespace kfactor::page
