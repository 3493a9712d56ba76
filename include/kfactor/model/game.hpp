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

/// A game as one of its players sees it. Only the first three members are always needed.
struct Game {
    std::optional<double> opponent; ///< The opponent's rating; none if unrated.
    Score score = Score::loss;
    Status status = Status::played;
    Colour colour = Colour::unknown;
    std::optional<double> opponent_rd;
    /// The source prints the opponent at the limit of the rating gap, not at the real rating.
    bool opponent_at_limit = false;

    /// The opponent is not in the source, so that nothing is known of the rating.
    bool opponent_missing = false;
    bool against_bot = false; ///< A human's game against a bot account.

    std::string opponent_name;
    std::string round;
    Moment when;
    Timing timing;
    std::string variant; ///< Empty for standard chess.

    std::string event;
    int event_number = 0; ///< Equal for the games of one event.
    Date event_start;
    Date event_end;
    Date period; ///< The list on which the game is rated, where the source says.

    std::optional<double> own_rating; ///< The player's rating as this game used it.
    std::optional<double> own_k;      ///< The player's K as this game used it.
    std::optional<double> published_change;

    Profile opponent_profile;
    std::size_t opponent_number = 0; ///< Equal for games against one opponent; 0 to go by the name.
    bool set_position = false;       ///< It did not start from the usual position.
    std::optional<double> published_rating; ///< The player's after the game, as its site showed it.
    bool opponent_provisional = false;      ///< The opponent's rating came with a question mark.
    std::size_t logged_event = 0; ///< Counted from 1 among its record's `events`; 0 for none.
    bool unpaired = false;        ///< Still to play, against somebody not yet known.
    int handicap = 0;             ///< In Go, the stones received; negative if given.
    /// In a round robin, the opponent is unrated and scored nothing against rated players.
    bool opponent_pointless = false;
};

} // namespace kfactor
