#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/model/scale.hpp"
#include "kfactor/model/tournament.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_set>

// Facts about players that come from a second file: a small table, or FIDE's monthly list.
namespace kfactor {

/// What a ladder's saved list says of the games that a player has had.
struct GamesSoFar {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    Date last_game;
    Moment last_rated;
    std::optional<double> last_rd; ///< As it was then, if it has grown since.
    int seasons = 0;               ///< How many of the list's had begun at the last game.
};

struct ListedPlayer {
    struct OnList {
        std::optional<double> rating;
        std::optional<double> k;
    };

    std::string id;
    std::string name;
    Player player;
    bool states_rating = false; ///< If so, no rating means unrated rather than not known.
    /// Where the source has these too, they replace `player`'s at their speed.
    std::optional<OnList> rapid;
    std::optional<OnList> blitz;
    std::vector<std::string> aliases;
    Profile profile;
    bool states_title = false; ///< If so, no title means none rather than not known.
    std::optional<GamesSoFar> so_far;
};

/// What a ladder's saved list says of its whole pool. A list of release 1.1 says none of it.
struct SavedPool {
    std::string system;
    std::size_t size = 0; ///< The players with a game, however many the list has.
    std::vector<std::string> seasons;
};

struct Roster {
    std::string name; ///< For messages.
    std::vector<ListedPlayer> players;
    Findings findings;
    Notes notes; ///< On how the file was read.
    Date month;  ///< Of FIDE's list, if it says.
    std::optional<SavedPool> saved;
};

/// Tells which rows of a long list could be one of some entrants.
class PlayerFilter {
public:
    /// Wants everybody.
    PlayerFilter() = default;
    explicit PlayerFilter(std::span<const Entrant> entrants);

    bool wants(std::string_view id, std::string_view name) const;

    Scale scale; ///< On which to read the ratings.

private:
    bool everybody_ = true;
    std::unordered_set<std::string> ids_;
    std::unordered_set<std::uint64_t> names_;
};

/// Reads the second file when the entrants are known. It is called once at most.
using RosterSource = std::function<Result<Roster>(const PlayerFilter&)>;

/// Reads the first sheet with the column `name`, and perhaps `id`, `rating`, `k` and others.
Result<Roster> read_players_table(std::string name, const std::vector<Rows>& sheets,
                                  const Scale& scale = {});

} // namespace kfactor
