#pragma once

#include "systems/norms/search.hpp"

namespace kfactor::detail::norms {

inline constexpr int usual_games = 9; // 1.4.1a

/// Why the game cannot count toward a norm (1.4.2); empty if it can.
std::string_view why_left_out(const Game& game);

/// The games that a norm rests on.
struct Basis {
    std::vector<Bout> games;
    bool by_bye = false;     ///< 1.4.1c
    bool by_default = false; ///< 1.4.2c
};

/// One player's event: a game for every round in its order, `most_rounds` at most.
class Attempt {
public:
    /// The rounds must outlive the attempt.
    Attempt(std::span<const Game> rounds, const Rules& rules);

    /// The longest set of the games played that makes a norm, and of those the best.
    std::optional<Basis> best() const;

    /// Whether `halves` from the next `ahead` games to play make a norm, however they are scored.
    bool suffices(std::size_t ahead, int halves) const;

    /// Whether winning all the games to play makes one.
    bool is_in_reach() const;

    /// Whether later rounds may be left out (1.4.1e).
    bool may_stop() const;

    int fewest_games() const;
    std::size_t to_play() const { return pending_.size(); }

    /// The verdict on the games played, with every condition.
    Norm judged() const;

private:
    std::optional<Basis> basis_of_too_few(std::vector<Bout> games) const;
    std::optional<Basis> best_of(std::vector<Bout> games, std::size_t kept_rounds) const;
    std::vector<NormCondition> conditions_on_event(const Basis& basis) const;
    int fewest_strong_opponents() const;
    bool has_free_point(std::size_t games) const;
    Bout bout_of(std::size_t round) const;

    std::span<const Game> rounds_;
    Rules rules_;
    std::vector<Bout> played_;
    std::vector<Bout> pending_;
    std::optional<double> too_fast_; ///< The minutes of a game that had too few.
    int opponents_ = 0;              ///< Different ones.
    int strong_opponents_ = 0;
};

/// The verdict, and the open points on which it rests.
Norm judge(std::span<const Game> rounds, const Rules& rules);

} // namespace kfactor::detail::norms
