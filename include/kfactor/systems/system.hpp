#pragma once

#include "kfactor/model/scale.hpp"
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

/// A played game in a pool.
struct Duel {
    PairResult result;
    bool colours_known = true;
    Moment when;
    Bots bots;
    Terms terms;
};

/// One side of a game with more than two players.
struct Team {
    std::span<Player* const> players;
    int place = 0;       ///< Lower is better.
    double expected = 0; ///< The system sets it: the mean score expected against the other sides.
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

/// The player as they would be if a fact that had to be assumed were otherwise.
struct Supposition {
    std::string condition; ///< Follows "if": "a junior".
    Player player;
};

/// How a system cuts a history into batches of games that start from one rating.
enum class Batching : std::uint8_t { game, event, period };

/// What the front ends and jobs need to know of a system, without asking which one it is.
struct Descriptor {
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    std::vector<std::string_view> inputs; ///< Names of the system-dependent options it uses.
    std::vector<Speed> speeds;            ///< Its lists, the default first; empty if it has one.
    Batching batching = Batching::game;
    bool monthly = false;      ///< Its periods are calendar months.
    bool game_by_game = false; ///< Even within an event.
    bool rates_pools = true;   ///< Fit for a tournament or a ladder.
    std::string_view provisional_mark;
    std::string_view compare_with; ///< The system whose answer is shown beside this one.
    std::string_view departure;    ///< How it departs from the textbook, as a clause.
    double lowest_listed = 0;      ///< Below this it publishes no rating today.

    // What it wants of a file.
    bool skips_casual = false;       ///< Games that a site did not rate are left out.
    bool takes_uscf_ratings = false; ///< Where a file has those beside the usual ones.
    int longest_event = 0; ///< Days beyond which an event is cut into months; 0 for never.
    int most_meetings =
        0; ///< Of two players in a period, before its formula overshoots; 0 for any.

    std::string_view other_name;       ///< Accepted in place of `name`.
    bool letter_results = false;       ///< Its players write X, F, B, H and U for games not played.
    bool rates_ladders = true;         ///< If it rates pools at all.
    Date first_day;                    ///< Earlier games are refused.
    std::string_view before_first_day; ///< Why, as a sentence.

    Scale scale;
    std::vector<std::string_view> only_jobs;  ///< If there are any, it serves no others.
    std::vector<std::string_view> list_names; ///< Its own words for `speeds`, if it has them.
    bool has_performance = true;
    bool rates_teams = false;   ///< It takes games of more than two players.
    bool sums_teams = false;    ///< A side is as strong as its players' sum, not their mean.
    std::string_view ranked_by; ///< What `standing` is called, if it is not the rating.
    std::string_view pool_note; ///< What to know of its ratings in a pool.
};

/// A rating system: pure arithmetic on a player and a batch of games.
class System {
public:
    explicit System(Descriptor descriptor) : descriptor_(std::move(descriptor)) {}
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    virtual ~System() = default;

    const Descriptor& about() const { return descriptor_; }
    bool uses(std::string_view option) const;
    bool serves(std::string_view job) const;

    /// Rates games that all start from one rating, then applies the player's floor and ceiling.
    Rated rate(const Player& player, std::span<const Game> games, const Context& context) const;

    /// Moves two prepared players by one game, with floors and ceilings, and returns white's
    /// expected score. For pools, which need the speed and no rows.
    double play(Player& white, Player& black, const Duel& duel, const Context& context) const;

    /// The same for the sides of a game, if it rates teams. Their places stand for the duel's
    /// result.
    void play_teams(std::span<Team> teams, const Duel& duel, const Context& context) const;

    /// White's expected score in a pool, from what is known of the two before the game.
    virtual double expected_score(const Player& white, const Player& black, const Duel& duel,
                                  const Context& context) const;

    /// Fills in the values with which a player starts who lacks them. `rate` does this too.
    virtual void prepare(Player& player, const Context& context, Notes& notes) const;

    /// Applies what happens to a player between the last batch and one at `now`.
    virtual void advance(Player& player, Moment now, const Context& context, Notes& notes) const;

    /// The rating to go on with when a history shows `shown`, and the games so far gave `computed`.
    virtual double reconcile(std::optional<double> computed, double shown) const;

    /// For batching by period: the day on which the game's change takes effect.
    virtual Date period_of(const Game& game, const Context& context) const;

    /// The list for games at a known timing.
    virtual Speed speed_of(const Timing& timing) const;

    /// Sets what else follows from an event's time control.
    virtual void adapt(Context& context, const Timing& timing) const;

    /// Sets each player's rating to that at which they count as an opponent in the section.
    virtual void weigh_opposition(std::span<Player> players, std::span<const Pairing> pairings,
                                  const Context& context) const;

    /// Whether the rating rests on too little to be trusted.
    virtual bool provisional(const Player& player) const;

    /// The K that applies to the player, if the system has one.
    virtual std::optional<KChoice> k_factor(const Player& player, const Context& context) const;

    /// What the player could also be, where the rules need a fact that is not given.
    virtual std::vector<Supposition> suppositions(const Player& /*player*/,
                                                  const Context& /*context*/) const {
        return {};
    }

    /// The whole number that the system publishes for a rating.
    virtual double published(double rating) const;

    /// The performance rating of the counted rows, of which there is at least one.
    virtual double performance(std::span<const GameRow> rows) const;

    /// The figure by which a list is ordered.
    virtual double standing(const Player& player) const;

    /// Those of the context's settings that move its ratings, in a few words each.
    virtual std::vector<std::string> settings(const Context& context) const;

protected:
    /// Fills in `rated`, which arrives with `before`, `after` and a row per game. Rows of games
    /// that no system counts are marked so already.
    virtual void compute(Rated& rated, const Context& context) const = 0;

    /// The ratings' part of `play`. Unless overridden, it goes through `compute`.
    virtual double exchange(Player& white, Player& black, const Duel& duel,
                            const Context& context) const;

    /// The ratings' part of `play_teams`. A system that rates teams must override it.
    virtual void exchange_among(std::span<Team> teams, const Duel& duel,
                                const Context& context) const;

    /// The duel as the player of one side sees it.
    static Game game_of(const Duel& duel, Colour side, const Player& opponent);

private:
    Descriptor descriptor_;
};

/// Every system, in the order in which to offer them.
std::span<const System* const> systems();

/// The system of that name, or null.
const System* find_system(std::string_view name);

} // namespace kfactor
