#pragma once

#include "jobs/setup.hpp"

#include <vector>

// What a player's own log says of each event: its system, and the options that it was rated with.
namespace kfactor::detail {

/// Keeps the games of one system: the one asked for, or else that of most games. The record's
/// origin then names it. A log of a single system may be rated under any other.
Result<void> keep_one_system(PlayerRecord& record, const Request& request, std::string_view file);

/// The settings of one logged event, less those that the user's own options override.
struct Stated {
    Player player;
    Tuning tuning;
    bool sequential = false;
    /// It was entered as one event, and so is rated as `event` rates it.
    bool whole = false;
    NormFacts norm;

    /// What is known of the player carries on from earlier events; limits and deviations do not.
    void apply_to(Player& target) const;
};

/// One for each of the record's events. A setting that cannot be read is a doubt in its findings.
std::vector<Stated> read_stated(PlayerRecord& record, const Request& request, const System& system);

} // namespace kfactor::detail
