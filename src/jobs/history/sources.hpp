#pragma once

#include "formats/readers.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/request.hpp"
#include "pool/duplicates.hpp"
#include "pool/game_lists.hpp"

#include <functional>
#include <memory>
#include <span>
#include <vector>

// The games that files have of one player.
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

/// A player's games in a list, which the directory has numbered as `sides` says.
Source source_in(const Document& document, const SharedGames& games, PlayerNumber own,
                 std::span<const Sides> sides, std::shared_ptr<const Directory> directory,
                 const System& rules);

/// Gives the subject a source for the record, or for each of its pages.
Result<void> add_sources(PlayerRecord record, const Document& document, bool is_one_of_several,
                         Subject& subject);

} // namespace kfactor::detail
