#pragma once

#include "kfactor/model/game.hpp"
#include "kfactor/model/norm.hpp"
#include "kfactor/model/player.hpp"
#include "kfactor/systems/system.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kfactor {

/// What a title norm depends on besides the games.
struct NormFacts {
    std::string federation; ///< The player's.
    bool woman = false;
    std::optional<PairingSystem> pairing; ///< Without it, as the file shows, or a Swiss.
    bool exempt = false;                  ///< From the rules on federations.
    std::string host;                     ///< The federation that holds the event.
    std::string held;                     ///< The player's title.
    std::string held_womens;              ///< A women's title beside that.
    /// Where the host is not known: those as whose guests too few are foreign for the exemption.
    std::vector<std::string> barred_hosts;
};

/// Which players a report lists, and what it says of them.
struct Listing {
    enum class Key : std::uint8_t {
        points,
        performance,
        change,
        rating,
        new_rating,
        score,
        expected,
        k,
        age,
        name,
        federation,
        number,
        games,
        wins,
        draws,
        losses,
        peak,
        last_game
    };

    /// Those to show in detail: a name, a part of one that fits one player, or an id.
    std::vector<std::string> players;
    std::optional<int> top;
    std::string heading;
    std::optional<Key> sort;
    bool reverse = false;
    std::string search; ///< Only the names that hold each of these words are listed.

    // For a pool.
    int min_games = 0;
    std::optional<Date> active_since;
    std::vector<std::string> retired; ///< Names or ids that are left off the list.
    int idle_days = 90; ///< Without a game, before a player stands below the ranking; 0 for never.

    // For a tournament.
    std::optional<double> under;
    std::optional<double> at_least;
    std::optional<int> min_age;
    std::optional<int> max_age;
    std::optional<Sex> sex;
    bool norms = false;

    std::optional<NormTitle> title; ///< The one norm to look for.

    /// For a job on one player. Empty if none is named.
    std::string_view player() const {
        return players.empty() ? std::string_view() : players.front();
    }
};

/// How files are read, and which of their games are wanted.
struct FileOptions {
    std::optional<DateOrder> date_order;
    /// A table's headings, each with its role. Roles by position have empty headings.
    std::vector<std::pair<std::string, std::string>> columns;
    std::vector<std::pair<std::string, std::string>> words; ///< A result word, and its meaning.
    std::vector<std::pair<std::string, std::string>>
        where; ///< A heading or tag, and a value to keep.
    bool low_wins = false;
    std::string event;   ///< A name, or a part of it that fits one event.
    std::string variant; ///< In lower case, letters and digits only.
    std::optional<Date> since;
    std::optional<Date> until;
    std::vector<std::pair<std::string, std::string>> aliases; ///< A spelling, and whom it means.
    bool as_history = false; ///< For read_files: a log with opponents is one player's own.
    bool strict = false;     ///< Damage is an error rather than a warning.
};

struct EventOptions {
    bool sequential = false;
    std::optional<double> target;
    /// In the whole event. Those that the games do not reach are still to be paired.
    std::optional<int> rounds;

    // Under FIDE, either settles the list for which the event counts.
    std::optional<Date> last_day;
    std::optional<Date> period;

    // For a dual-rated event under US Chess. What is not given is taken to be as in Regular.
    std::optional<Player> quick;
    std::vector<std::optional<double>> quick_opponents;
};

struct LadderOptions {
    std::optional<double> start; ///< The rating of a player who brings none.
    std::optional<double> new_k; ///< For a newcomer's first `new_games` games.
    int new_games = 10;
    bool file_order = false; ///< Rate the games as they come, without keeping them.
    bool tune = false;
    bool teams = false; ///< "Ann & Bob" is a side of two.
    std::optional<double> regress;
    std::optional<double> regress_to;
    std::optional<Date> changes_since;
    std::vector<std::string> present; ///< Those for whom to suggest games.
    bool split = false;               ///< One game of two teams, in place of pairs.
    bool keep_lines = false; ///< Tell the observer each game's line, at some cost in memory.
};

struct FitOptions {
    std::optional<double> mean; ///< Of the ratings; or the anchor's, if that is not given.
    bool fit_home = false;      ///< Estimate the advantage, in place of `tuning.home`.
    std::string anchor;         ///< A name, or a part of one.
    std::optional<double> anchor_rating;
    double prior = 0; ///< Everybody's extra draws against an average player.
};

/// What the user asks. Fill it in directly, or from typed text with read_request. What is left
/// unset comes from the file, if there is one, and otherwise from the job's defaults.
struct Request {
    Date today; ///< The library reads no clock. Set this or `date`.
    const System* system = nullptr;
    std::optional<Date> date;
    std::optional<Speed> speed;
    Tuning tuning;

    Player player;        ///< In a tournament or a ladder, what holds for everybody.
    bool unrated = false; ///< The player is known to have no rating.
    std::vector<Game> games;

    FileOptions file;
    Listing listing;
    EventOptions event;
    NormFacts norm;
    LadderOptions ladder;
    FitOptions fit;

    /// Names of the options that were typed, so that a job can refuse those it would ignore.
    std::vector<std::string> given;
};

} // namespace kfactor
