#pragma once

#include "pool/directory.hpp"
#include "pool/game_table.hpp"
#include "pool/match_rater.hpp"
#include "pool/sides_by_name.hpp"
#include "systems/setup.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace kfactor::detail {

inline constexpr double usual_start = 1500;
inline constexpr std::uint32_t games_in_a_heartbeat = 4096;

/// How a pool's players start, and how fast they move.
struct ReplayRules {
    Setup setup;
    bool fixed_edition = false; ///< The context's date picks the rules, not each period's own.
    Player everybody;
    std::optional<double> start;
    std::optional<double> k;
    std::optional<double> new_k; ///< For a newcomer's first `new_games` games.
    int new_games = 0;
    double regress = 0; ///< The share of the way to `regress_to` that a new season moves a rating.
    double regress_to = 0;
    Date until; ///< The list's day, if that is not the last game's.
    std::function<void()> heartbeat;
    std::vector<std::uint32_t> seasons; ///< The labels of those that have begun already, in order.
};

/// The pool's ratings, moved by games in the order given.
class Replay {
public:
    struct alignas(64) Member {
        int wins = 0;
        int draws = 0;
        int losses = 0;
        Date last_game;
        double peak = 0;
        double start = 0;
        bool own_k = false;       ///< The roster gives it.
        bool by_default = false;  ///< Nothing said where the player starts.
        std::uint32_t season = 0; ///< Counted from 1 in playing order.
        Player player;

        int games() const { return wins + draws + losses; }
    };

    /// Hears of each game once it is rated.
    using Listener = std::function<void(const PoolGame&, std::span<const Move>)>;

    /// The directory may grow, and must outlive the replay.
    Replay(ReplayRules rules, const Directory& directory, Listener listener = {});

    /// Plays the games from the one numbered `first` up to that before `last`.
    void play(const GameTable& games, std::size_t first = 0,
              std::size_t last = GameTable::most_games);

    /// Rates the games of the period that is still open.
    void finish();

    /// The members as they would be if no further game came.
    std::vector<Member> members_if_finished() const;

    /// The member on the list's day, whose RD has grown since the last game. After `finish`.
    Member listed(PlayerNumber number) const;

    bool is_listed_as_provisional(PlayerNumber number) const;

    /// How the person starts.
    Member newcomer(const Person& person) const;

    /// What the match would do to those members as listed, one for each seat. It changes nothing.
    std::vector<Move> preview(Match match, std::vector<Member> members) const;

    /// The first game for which the system's formula had no value.
    const std::optional<PoolGame>& out_of_range() const { return out_of_range_; }

    const System& system() const { return system_; }

    /// By their numbers in the directory.
    const std::vector<Member>& members() const { return members_; }
    bool provisional(const Member& member) const;

    /// The labels of the seasons that have begun, in order.
    const std::vector<std::uint32_t>& seasons() const { return rules_.seasons; }

    /// That of the last game, or the list's own day. Unknown if no game has a date.
    Moment list_time() const;

    /// The periods that were cut up, since two players met more often than the system bears.
    std::size_t periods_in_parts() const { return periods_in_parts_; }
    static constexpr int meetings_in_a_part = 10;

private:
    void rate_period(std::span<const PoolGame> games);
    Moment rated_at(Moment when) const;
    void admit_newcomers();
    bool is_new(const Member& member) const;
    void choose_k(Member& member) const;
    void play_at_once(const PoolGame& game);
    void add_to_period(const PoolGame& game);
    void play_match(const GameTable& games, const PoolGame& game);
    double enter_season(Member& member, std::uint32_t season) const;
    std::uint32_t season_number(std::uint32_t label) const;
    void record_pair(const PoolGame& game, std::array<double, 2> before, double expected);
    void record(const PoolGame& game, PlayerNumber player, Score score);

    ReplayRules rules_;
    const System& system_;
    const Directory& directory_;
    Listener listener_;
    std::vector<Member> members_;
    Moment latest_;
    SidesByName by_name_;
    MatchRater match_rater_;
    std::vector<Player*> seated_;
    std::vector<double> season_steps_;
    tsl::robin_map<std::uint32_t, std::uint32_t> season_numbers_; ///< By label.
    std::optional<PoolGame> out_of_range_;

    Date first_day_;
    Date period_;
    std::vector<PoolGame> open_period_;
    std::size_t periods_in_parts_ = 0;
};

} // namespace kfactor::detail
