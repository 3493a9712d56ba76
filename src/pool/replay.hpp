#pragma once

#include "pool/directory.hpp"
#include "pool/game_table.hpp"
#include "systems/setup.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace kfactor::detail {

/// How a pool's players start, and how fast they move.
struct ReplayRules {
    Setup setup;
    bool fixed_edition = false; ///< The context's date picks the rules, not each period's own.
    Player everybody;
    std::optional<double> start;
    std::optional<double> k;
    std::optional<double> new_k; ///< For a newcomer's first `new_games` games.
    int new_games = 0;
};

/// What a game did to its two players.
struct Step {
    struct Side {
        double rating = 0;
        double new_rating = 0;
    };
    Side white;
    Side black;
    double expected = 0; ///< White's.
};

/// The pool's ratings, moved by games in the order given.
class Replay {
public:
    struct Member {
        int wins = 0;
        int draws = 0;
        int losses = 0;
        Date last_game;
        double peak = 0;
        double start = 0;
        bool own_k = false; ///< The roster gives it.
        Player player;

        int games() const { return wins + draws + losses; }
    };

    /// Hears of each game once it is rated.
    using Listener = std::function<void(const PoolGame&, const Step&)>;

    /// The directory may grow, and must outlive the replay.
    Replay(ReplayRules rules, const Directory& directory, Listener listener = {});

    void play(const GameTable& games);

    /// Rates the games of the period that is still open.
    void finish();

    /// By their numbers in the directory.
    const std::vector<Member>& members() const { return members_; }
    bool provisional(const Member& member) const;

    /// The periods that were cut up, since two players met more often than the system bears.
    std::size_t periods_in_parts() const { return periods_in_parts_; }
    static constexpr int meetings_in_a_part = 10;

private:
    void rate_period(std::span<const PoolGame> games);
    void admit_newcomers();
    bool is_new(const Member& member) const;
    void choose_k(Member& member) const;
    void play_at_once(const PoolGame& game);
    void add_to_period(const PoolGame& game);
    void record(const PoolGame& game, const Step& step);

    ReplayRules rules_;
    const System& system_;
    const Directory& directory_;
    Listener listener_;
    std::vector<Member> members_;

    Date first_day_;
    Date period_;
    std::vector<PoolGame> open_period_;
    std::size_t periods_in_parts_ = 0;
};

} // namespace kfactor::detail
