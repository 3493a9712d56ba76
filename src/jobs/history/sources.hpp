#pragma once

#include "formats/readers.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/request.hpp"
#include "pool/duplicates.hpp"

#include <functional>
#include <span>
#include <vector>

// From files to people, each with the games that the files have of them.
namespace kfactor::detail {

struct OwnGame {
    Game game;
    const System* system = nullptr; ///< Its site's, or the one that its log names.
    bool from_site = false;
    std::string_view unlisted; ///< Why its site did not rate it.
    Mark mark;
    std::string id;        ///< Its link, or whatever else its file calls it.
    bool followed = false; ///< Its log says to take its ratings as they stand.
};

/// One player's games in one file, or on one page of it. A game is made only when it is asked
/// for, since it takes several times the room that it has in a long file.
struct Source {
    enum class Kind : std::uint8_t { table, page, other };

    std::string name;
    Kind kind = Kind::other;
    PlayerRecord facts; ///< Without the games.
    std::size_t size = 0;
    std::function<OwnGame(std::size_t)> game;
};

/// Somebody whose history is wanted.
struct Subject {
    std::string name; ///< Empty for whoever the files are of that name nobody.
    Profile profile;
    std::optional<ListedPlayer> listed;
    std::vector<Source> sources;
    std::vector<LoggedEvent> events; ///< Of all the sources.
    Findings findings;
};

struct Subjects {
    std::vector<Subject> all; ///< In the order in which they were asked for; never empty.
    Origin origin;            ///< What was noticed in reading the files.
};

/// The players whom the request names or else each file's owner or, failing that, those of the
/// roster. The documents must outlive the result.
Result<Subjects> subjects_in(std::span<const Document> documents, const Request& request,
                             ReadOptions options, const RosterSource& roster);

} // namespace kfactor::detail
