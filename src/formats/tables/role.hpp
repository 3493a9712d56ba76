#pragma once

#include "kfactor/model/error.hpp"

#include <cstdint>
#include <string>
#include <string_view>

// What a column of a table is for: whom it is about, and what it tells.
namespace kfactor::detail {

enum class Party : std::uint8_t {
    nobody, ///< The game; or in a log of one player's games, that player.
    white,
    black,
    home,
    away,
    winner,
    loser,
    opponent,
    numbered,
};

enum class Topic : std::uint8_t {
    unknown,
    // These only say whom or what a heading is about, and give way to any that follows.
    game,     ///< Equal in the rows of one game, where each player has a row.
    finisher, ///< The name of whoever came in that place.
    team,
    name,
    // Of a side.
    score,
    place,
    rating,
    id,
    title,
    change,
    uscf,
    rd,
    grade,
    federation,
    // Of a game.
    result,
    set, ///< One of several that make up the result.
    draw,
    date,
    time,
    round,
    event,
    speed,
    link, ///< The game's own id or address.
    site,
    variant,
    opening,
    rated,
    colour,
    k,
    handicap,
    neutral,
    season,
    // Of a table of counts.
    wins,
    draws,
    losses,
    // Of an own log.
    period,
    event_id,
    system,
    last_day,
    birth_year,
    settings,
    // No table of games has a use for the rest.
    weight,
    other_date,
    new_rating,
    games,
    played,
    provisional,
    peak,
    floor,
    volatility,
    index,
    age,
    fide_rating,
    cfc_rating,
    past,
    womens_title,
    sex,
    aliases,
    fide_id,
    international_rating,
    national_rating,
    performance,
    club,
    category,
};

inline constexpr std::size_t topics_of_games = static_cast<std::size_t>(Topic::weight);

struct Who {
    Party party = Party::nobody;
    int number = 0; ///< From 1, for a numbered one.

    bool operator==(const Who&) const = default;
};

struct Role {
    Who who;
    Topic topic = Topic::unknown;
    bool partner = false; ///< Of a further player on that side.
    std::string owner;    ///< Whose scores the column holds, if it is one player's.

    bool operator==(const Role&) const = default;
};

/// A role as `--columns` takes it, such as "white_score", "player3" or "score:Mia". "-" is none.
Result<Role> read_role(std::string_view text);

std::string to_string(const Role& role);

} // namespace kfactor::detail
