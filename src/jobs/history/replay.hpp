#pragma once

#include "jobs/history/batches.hpp"
#include "kfactor/jobs/history.hpp"

namespace kfactor::detail {

enum class Start : std::uint8_t { as_given, from_games };

/// Takes a player through the batches in turn, and fills in the report's figures and course from
/// the first batch with a game on or after `since`.
HistoryReport replay(const Setup& setup, Player player, Start start, std::span<const Batch> batches,
                     std::optional<Date> since);

/// The same for the ratings and the change alone, in less room.
Rated outcome_of(const Setup& setup, Player player, Start start, std::span<const Batch> batches,
                 std::optional<Date> since = std::nullopt);

/// With its day, to begin a sentence.
std::string name_of_event(const Game& game);

/// Says how often the file's rating was taken in place of the one that its games give.
void note_jumps(int jumps, const Rated& rated, Notes& notes);

} // namespace kfactor::detail
