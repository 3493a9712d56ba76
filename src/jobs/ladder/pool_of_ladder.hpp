#pragma once

#include "kfactor/jobs/ladder.hpp"
#include "pool/gathering.hpp"
#include "systems/setup.hpp"

namespace kfactor::detail {

/// Lends a ladder's reading to a job that needs neither the order of the games nor a replay.
class PoolOfLadder {
public:
    static Ladder start(const Request& request, const Setup& setup, RosterSource players);

    /// The pool lives as long as the ladder. The findings and notes get what was found in reading.
    static Result<const PlayerPool*> finish(Ladder& ladder, Findings& findings, Notes& notes);
};

} // namespace kfactor::detail
