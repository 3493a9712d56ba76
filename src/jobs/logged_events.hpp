#pragma once

#include "jobs/setup.hpp"

#include <span>
#include <vector>

// What a player's own log says of each event: its system, and the options that it was rated with.
namespace kfactor::detail {

/// The system of each value of a game's `event.logged`. If the log names any, the rest are FIDE;
/// otherwise all are null.
Result<std::vector<const System*>> systems_of(const PlayerRecord& record, std::string_view file);

/// Whether its ratings are to be followed as they stand.
bool is_followed(const LoggedEvent& event);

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

/// One for each event. A setting that cannot be read is a doubt in the findings.
std::vector<Stated> read_stated(std::span<const LoggedEvent> events, const Request& request,
                                const System& system, Findings& findings);

} // namespace kfactor::detail
