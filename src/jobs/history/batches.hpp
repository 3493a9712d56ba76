#pragma once

#include "jobs/setup.hpp"

#include <vector>

namespace kfactor::detail {

/// Games that start from one rating.
struct Batch {
    Moment effective; ///< When their change takes effect.
    std::vector<Game> games;
};

/// Puts one player's games in order, groups them into events, and cuts them as the system does.
std::vector<Batch> cut_into_batches(std::vector<Game> games, const Setup& setup);

} // namespace kfactor::detail
