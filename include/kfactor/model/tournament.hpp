#pragma once

#include "kfactor/model/findings.hpp"
#include "kfactor/model/game.hpp"
#include "kfactor/model/notes.hpp"
#include "kfactor/model/player.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kfactor {

/// Both sides' result. They need not add up to a point: both can lose by forfeit.
struct PairResult {
    Score white = Score::loss;
    Score black = Score::loss;
    Status status = Status::played;

    bool operator==(const PairResult&) const = default;
};

struct Entrant {
    std::string name;
    std::string id;
    Player player;
    std::optional<double> published_rating; ///< After the event, where the file has it.
    Profile profile;
    std::string team;
    int place = 0;                ///< In the file's own ranking; 0 for none.
    std::optional<double> points; ///< As the file counts them.
};

/// A game between two entrants, by their position in the list.
struct Pairing {
    /// As `black`: a bye or, if the game was played, an opponent who is not in the list.
    static constexpr int nobody = -1;

    int white = 0;
    int black = nobody;
    PairResult result;
    bool colours_known = false;
    Moment when;
    std::string round;
    Bots bots;
    bool set_position = false;
    Timing timing;
};

/// What a file says apart from its games.
struct Origin {
    std::string title;
    Date start;
    Timing timing;
    std::string_view system; ///< The system that its ratings belong to, if it has just one.
    bool dual_rated = false;
    Notes notes;
    Findings findings;
    Date end;
    std::optional<int> rounds; ///< In the whole event, where the file says.
    std::string host;          ///< The federation in which it is held.
};

/// What a player's own log says of an event besides its games.
struct LoggedEvent {
    std::size_t line = 0;
    std::string id;
    std::string system;
    std::string rating;
    std::string birth_year;
    std::string settings;  ///< Options of `event`, such as "games=12; dual-rated".
    bool one_start = true; ///< Its rows all have the same date and own rating.
};

struct Tournament {
    Origin origin;
    std::vector<Entrant> entrants;
    std::vector<Pairing> pairings;
};

/// One player's games, as a card, a log or an export gives them.
struct PlayerRecord {
    /// What a log says of a game that no rating reads.
    struct Tags {
        std::string id;
        bool rated = true;
    };

    Origin origin;
    std::string name;
    Player player;
    bool unrated = false; ///< The file says that the player has no rating.
    std::vector<Game> games;
    std::optional<double> published_change;
    std::string id;
    Profile profile;
    std::vector<LoggedEvent> events;
    std::vector<Tags> tags;           ///< In a log, for each game.
    std::vector<PlayerRecord> others; ///< A log's further players, if they are asked for.
    bool is_log = false;              ///< Kept by hand, so that its ratings may be anybody's.
    /// In FIDE's calculation pages, which name nobody: where each page's games begin.
    std::vector<std::size_t> pages;
};

} // namespace kfactor
