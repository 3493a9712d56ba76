#pragma once

#include "jobs/logged_events.hpp"

#include <span>
#include <vector>

namespace kfactor::detail {

/// Games that start from one rating.
struct Batch {
    Moment effective; ///< When their change takes effect.
    std::vector<Game> games;
    std::span<const Stated> stated; ///< Of all the log's events.

    /// What the log says of the game's event, or null.
    const Stated* stated_for(const Game& game) const {
        return game.event.logged > 0 ? &stated[game.event.logged - 1] : nullptr;
    }
};

/// Groups one player's games, which are in order, into events, and cuts them as the system does.
std::vector<Batch> cut_into_batches(std::vector<Game> games, const Setup& setup,
                                    std::span<const Stated> stated);

} // namespace kfactor::detail
