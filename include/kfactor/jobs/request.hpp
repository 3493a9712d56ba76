#pragma once

#include "kfactor/model/game.hpp"
#include "kfactor/model/player.hpp"
#include "kfactor/systems/system.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kfactor {

/// What the user asks. Fill it in directly, or from typed text with read_request. What is left
/// unset comes from the file, if there is one, and otherwise from the job's defaults.
struct Request {
    Date today; ///< The library reads no clock. Set this or `date`.
    const System* system = nullptr;
    std::optional<Date> date;
    std::optional<Speed> speed;

    Tuning tuning;

    Player player;
    bool unrated = false; ///< The player is known to have no rating.

    std::vector<Game> games;
    bool sequential = false;
    std::optional<double> target;

    // For files.
    std::optional<DateOrder> date_order;
    std::string columns;     ///< The roles of a game log's columns, such as "white,black,result".
    std::string player_name; ///< Or a part of it that fits one player.
    std::string event_name;  ///< Or a part of it that fits one event.
    std::string variant;     ///< In lower case, letters and digits only.
    bool strict = false;     ///< Damage is an error rather than a warning.

    // For a ladder. There `player` holds for everybody, and `player_name` may be several with "|".
    std::optional<double> start;
    std::optional<double> new_k; ///< For a newcomer's first `new_games` games.
    int new_games = 10;
    bool file_order = false; ///< Rate the games as they come, without keeping them.
    std::optional<Date> since;
    std::optional<Date> until;
    std::vector<std::pair<std::string, std::string>> aliases; ///< A spelling, and whom it means.
    std::optional<int> top;
    int min_games = 0;
    bool tune = false;

    /// Names of the options that were typed, so that a job can refuse those it would ignore.
    std::vector<std::string> given;

    // For an event under FIDE: either settles the list for which it counts.
    std::optional<Date> last_day;
    std::optional<Date> period;
};

} // namespace kfactor
