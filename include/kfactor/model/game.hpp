#pragma once

#include "kfactor/model/date.hpp"
#include "kfactor/model/profile.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kfactor {

/// One side's result. The value is in half points.
enum class Score : std::uint8_t { loss = 0, draw = 1, win = 2 };

constexpr int half_points(Score score) {
    return static_cast<int>(score);
}

constexpr double points(Score score) {
    return half_points(score) / 2.0;
}

constexpr Score opposite(Score score) {
    return static_cast<Score>(2 - half_points(score));
}

constexpr Score by_higher(double own, double other) {
    if (own == other) {
        return Score::draw;
    }
    return own > other ? Score::win : Score::loss;
}

/// Whether a game was played to a result, and if not, why.
enum class Status : std::uint8_t {
    played,
    forfeit,
    bye,     ///< No opponent: a bye or a missed round.
    pending, ///< Still to play, or unfinished.
};

enum class Colour : std::uint8_t { unknown, white, black };

/// Which sides of a game are bot accounts.
struct Bots {
    bool white = false;
    bool black = false;

    /// Whether the player of that side is a human who faces a bot.
    constexpr bool face(Colour side) const {
        return white != black && black == (side == Colour::white);
    }
};

/// The rating list that a game belongs to.
enum class Speed : std::uint8_t {
    standard,
    rapid,
    blitz,
    bullet,
    ultrabullet,
    classical,
    correspondence,
};

std::string_view to_string(Speed speed);
std::string_view to_string(Colour colour);

/// What a file says of a game's speed. Where the borders between speeds lie is a system's rule.
struct Timing {
    std::optional<Speed> named;
    double base = 0;      ///< Seconds for the game.
    double increment = 0; ///< Seconds for each move.

    bool partly_read = false; ///< A figure was not understood, so there may be more time.

    bool known() const { return named || base > 0 || increment > 0; }
    /// Each player's, for 60 moves.
    constexpr double minutes() const { return base / 60 + increment; }
};

/// What is known of an opponent besides the rating.
struct Opponent {
    std::string name;
    std::size_t number = 0; ///< Equal for games against one opponent; 0 to go by the name.
    Profile profile;
    std::optional<double> rd;
    bool provisional = false; ///< The rating came with a question mark.
    bool at_limit = false;    ///< The source prints the limit of the gap, not the real rating.
    bool missing = false;     ///< Not in the source, so that nothing is known of the rating.
    bool unpaired = false;    ///< The game is still to play, against somebody not yet known.
    bool bot = false;         ///< A bot account, where the player is human.
    bool pointless = false;   ///< In a round robin: unrated, and scored nothing against the rated.
};

/// The event to which a game belongs.
struct EventOfGame {
    std::string name;
    int number = 0; ///< Equal for the games of one event.
    Date start;
    Date end;
    Date period;            ///< The list on which it is rated, where the source says.
    std::size_t logged = 0; ///< Counted from 1 among its record's `events`; 0 for none.
};

/// The player's own figures, as the source shows them for a game.
struct ShownFigures {
    std::optional<double> rating; ///< As the game used it.
    std::optional<double> k;
    std::optional<double> change;
};

/// A game as one of its players sees it. Only the first three members are always needed.
struct Game {
    std::optional<double> opponent; ///< The opponent's rating; none if unrated.
    Score score = Score::loss;
    Status status = Status::played;
    Colour colour = Colour::unknown;

    std::string round;
    Moment when;
    Timing timing;
    std::string variant;       ///< Empty for standard chess.
    bool set_position = false; ///< It did not start from the usual position.
    int handicap = 0;          ///< In Go, the stones received; negative if given.

    Opponent against;
    EventOfGame event;
    ShownFigures shown;
    std::string opening; ///< Its family, as the file names it.
};

inline bool is_unpaired(const Game& game) {
    return game.against.unpaired;
}

} // namespace kfactor
