#pragma once

#include "jobs/ladder/directory.hpp"
#include "jobs/ladder/kept_game.hpp"
#include "jobs/setup.hpp"
#include "kfactor/jobs/ladder.hpp"

#include <functional>

namespace kfactor::detail {

/// The pool's ratings, moved by games in the order given.
class RatingTable {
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
    using Listener = std::function<void(const KeptGame&, const LadderGame&)>;

    /// `k` replaces the request's, for a trial.
    RatingTable(const Setup& setup, const Request& request, const Directory& directory,
                std::optional<double> k, Listener listener);

    void play(const KeptGame& game);

    /// Rates the games of the period that is still open.
    void finish();

    const std::vector<Member>& members() const { return members_; }
    bool provisional(const Member& member) const;

private:
    void admit_newcomers();
    bool is_new(const Member& member) const;
    void choose_k(Member& member) const;
    void record(const KeptGame& game, const LadderGame& rated);

    const System& system_;
    Context context_;
    const Request& request_;
    const Directory& directory_;
    std::optional<double> k_;
    Listener listener_;
    std::vector<Member> members_;

    Date first_day_;
    Date period_;
    std::vector<KeptGame> open_period_;
};

} // namespace kfactor::detail
