#pragma once

#include "jobs/history/batches.hpp"
#include "kfactor/jobs/history.hpp"

namespace kfactor::detail {

enum class Start : std::uint8_t { as_given, from_games };

/// Takes a player through the batches in turn, and fills in the report's figures.
HistoryReport replay(const Setup& setup, Player player, Start start,
                     std::span<const Batch> batches);

} // namespace kfactor::detail
