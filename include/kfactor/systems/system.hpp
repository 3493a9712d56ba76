#pragma once

#include "kfactor/model/terms.hpp"
#include "kfactor/model/tournament.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace kfactor {

/// Whose formula makes a wide win count for more.
enum class Margin : std::uint8_t { football, nfl, nba };

/// The European Go Federation's classes of tournament.
enum class GoClass : std::uint8_t { a, b, c, d };

/// Settings that only some systems read.
struct Tuning {
    double tau = 0.5;        ///< Glicko-2: how fast the volatility may change.
    double c = 63.2;         ///< Glicko: how fast the RD grows; from 50 to 350 in 30 periods.
    int period_days = 30;    ///< Glicko and Glicko-2, over a file.
    bool dual_rated = false; ///< US Chess: the event counts for Regular and Quick.
    bool match = false;      ///< US Chess.
    /// The rating of an opponent who is not yet known or, for US Chess, unrated.
    std::optional<double> assumed_opponent;
    double home = 0;                 ///< Elo, in a pool: points of advantage for the first side.
    std::optional<Margin> margin;    ///< Elo, in a pool.
    std::optional<GoClass> go_class; ///< Without it, A.
};

/// The circumstances of a batch of games.
struct Context {
    Date date; ///< First day of play; picks the edition of the rules.
    Speed speed = Speed::standard;
    std::string variant; ///< Empty for standard chess.
    Date period;         ///< The list on which the batch is rated; unknown for the usual one.
    Tuning tuning;
    bool explain = false;       ///< Write out the formula with its numbers.
    bool from_history = false;  ///< The ratings are as a site or list displayed them.
    bool private_pool = false;  ///< The rules' arithmetic applies, but not their body's lists.
    bool whole_section = false; ///< The opponents' ratings come from `weigh_opposition`.
};

/// What one game did to the rating.
struct GameRow {
    Game game;
    bool counted = false;
    std::optional<double> expected;
    std::optional<double> change;
    std::string note; ///< Why the game does not count, or the rule that changed its figures.
    std::optional<double> rating;     ///< Before the game, in a sequence.
    std::optional<double> new_rating; ///< After the game, in a sequence.
};

/// A figure that only some systems have, such as a bonus.
struct Detail {
    std::string_view key;
    std::string_view label;
    std::variant<double, std::string> value;
    int decimals = 2;
    bool in_table = false;  ///< Worth a column in a table of players.
    bool in_change = false; ///< Points of the change that belong to no single game.
};

/// Points that a rating moved by something other than its games.
struct Adjustment {
    std::string cause; ///< "floor"
    double points = 0;
};

/// What a batch of games did to a player.
struct Rated {
    Player before; ///< With the system's starting values filled in.
    Player after;
    std::vector<GameRow> rows;
    std::optional<double> k;      ///< The K used.
    std::optional<double> change; ///< Before rounding, floor and ceiling.
    std::vector<Detail> details;
    std::vector<std::string> working; ///< The formula step by step, if the context asked.
    std::vector<std::string> rules;   ///< Names of the special rules that changed a number.
    Notes notes;
    std::vector<Adjustment> adjustments; ///< One for each cause.
    std::optional<double> first_rating;  ///< In a sequence that began without a rating.

    /// Moves the rating to `rating`, and records why.
    void adjust(std::string_view cause, double rating);
};

struct KChoice {
    double k = 0;
    std::string reason;      ///< One sentence.
    std::string assumptions; ///< One sentence, or empty if nothing was assumed.
    Mentions assumption_mentions;
};

/// A rating system, such as FIDE's. Programs only pass it on.
class System;

/// Every system, in the order in which to offer them.
std::span<const System* const> systems();

/// The system of that name, or null.
const System* find_system(std::string_view name);

/// As `find_system` takes it.
std::string_view name_of(const System& system);

} // namespace kfactor
