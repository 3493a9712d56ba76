#pragma once

#include "jobs/calculate.hpp"
#include "kfactor/jobs/event.hpp"

namespace kfactor::detail {

/// Adds a game for each of the request's rounds that is not yet paired.
Result<void> add_unpaired_rounds(std::vector<Game>& games, std::optional<int> rounds);

/// Gives the opponents who are not yet known a rating, and returns it if there are any.
std::optional<double> assume_opponents(std::vector<Game>& games, std::optional<double> own,
                                       const Tuning& tuning);

/// Where the event can still end.
struct Outlook {
    int to_play = 0;
    std::vector<Prospect> plan;
    std::optional<Target> target;
};

/// For each score from the games to play, and with the score that reaches the target.
Result<Outlook> outlook_of(const Setup& setup, const Player& player, const std::vector<Game>& games,
                           std::optional<double> target, Pace pace);

} // namespace kfactor::detail
