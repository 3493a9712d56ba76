#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/ladder.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Opens files for the library; link kfactor::io. A file is told by its content, never by its name,
// and may be packed. The path "-" is standard input. No exception leaves these functions: one that
// a callback throws ends the work, and comes back as an Error.
namespace kfactor::io {

struct Progress {
    std::uint64_t bytes_done = 0;
    std::uint64_t bytes_in_all = 0; ///< 0 if it is not known, as for a pipe.
};

struct Options {
    /// Such as "windows-1251". If empty, a code page is guessed for text that is not Unicode.
    std::string encoding;
    /// For PGN or a site's JSON: keeps only the games that may be this player's.
    std::string player;
    /// For a ladder, whose result does not depend on it.
    unsigned threads = 1;
    /// Hears how far a ladder's files are read; from any of the threads, but one at a time.
    std::function<void(Progress)> progress;
    /// For PGN or a site's JSON: the request's `file.where`, which is applied as the file is read.
    std::vector<std::pair<std::string, std::string>> where;
    /// As `player`, for several.
    std::vector<std::string> players;
};

Result<Document> open_document(const std::filesystem::path& path, const Options& options = {});

/// The same from a file's bytes. The name is for messages.
Result<Document> read_document(std::string_view name, std::string_view bytes,
                               const Options& options = {});

/// A table of players, or FIDE's monthly list as text or XML. It is opened when a job asks for it.
RosterSource roster_file(std::filesystem::path path, Options options = {});

/// The same from a file's bytes, such as a pool's saved list. The name is for messages.
RosterSource roster_in(std::string name, std::string bytes, Options options = {});

/// Streams files of any length into the ladder, each member of a zip archive as a file of its own.
/// After a failure the ladder is of no further use.
Result<void> feed_ladder(Ladder& ladder, std::span<const std::filesystem::path> paths,
                         const Options& options = {});

} // namespace kfactor::io
