#pragma once

#include "kfactor/systems/system.hpp"
#include "systems/descriptor.hpp"

#include <utility>

namespace kfactor {

/// A played game in a pool.
struct Duel {
    PairResult result;
    bool colours_known = true;
    Moment when;
    Bots bots;
    Terms terms;
};

/// A played game in a pool's period, as one of its players sees it.
struct PeriodGame {
    double opponent = 0;
    Score score = Score::loss;
};

/// One side of a game with more than two players.
struct Team {
    std::span<Player* const> players;
    int place = 0;       ///< Lower is better.
    double expected = 0; ///< The system sets it: the mean score expected against the other sides.
};

/// The player as they would be if a fact that had to be assumed were otherwise.
struct Supposition {
    std::string condition; ///< Follows "if": "a junior".
    Player player;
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

    /// Moves a rated player as `rate` would, without rows or notes. Only for a system whose
    /// periods go `by_ratings_alone`.
    void play_period(Player& player, std::span<const PeriodGame> games,
                     const Context& context) const;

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

    /// The rating's part of `play_period`. Returns how many of the games count.
    virtual int move_by(Player& player, std::span<const PeriodGame> games,
                        const Context& context) const;

    /// The duel as the player of one side sees it.
    static Game game_of(const Duel& duel, Colour side, const Player& opponent);

private:
    Descriptor descriptor_;
};

/// What to call the system where the figures are not its model's.
inline std::string_view site_title_of(const System& system) {
    const Descriptor& about = system.about();
    return about.display.site_title.empty() ? about.title : about.display.site_title;
}

} // namespace kfactor
