#pragma once

#include "files/text_stream.hpp"

#include <kfactor/formats/document.hpp>
#include <kfactor/formats/players.hpp>

#include <string>

// From a path to what the library reads, by the file's content and never by its name.
namespace kfactor::cli {

struct FileName {
    std::string path;
    std::string encoding; ///< Empty to detect it.
};

/// Of a PGN file, keeps only the games that may be `player`'s, if one is named.
Document load_document(const FileName& file, std::string_view player);

/// The same from a file that is open already.
Document read_document(TextStream& text, std::string_view player);

/// A table of players, or FIDE's monthly list as text or XML.
Roster load_roster(const FileName& file, const PlayerFilter& filter);

} // namespace kfactor::cli
