#pragma once

#include "kfactor/jobs/event.hpp"
#include "kfactor/jobs/fit.hpp"
#include "kfactor/jobs/game.hpp"
#include "kfactor/jobs/history.hpp"
#include "kfactor/jobs/k.hpp"
#include "kfactor/jobs/ladder.hpp"
#include "kfactor/jobs/norm.hpp"
#include "kfactor/jobs/tournament.hpp"

#include <string>

// Each report's main table as CSV, with the JSON keys as headings. Text that a spreadsheet would
// run as a formula gets an apostrophe in front.
namespace kfactor {

std::string to_csv(const GameReport& report);
std::string to_csv(const EventReport& report);
std::string to_csv(const KReport& report);
std::string to_csv(const HistoryReport& report);
std::string to_csv(const TournamentReport& report);

/// The first that it has of the trials, the suggested games, the courses and the list.
std::string to_csv(const LadderReport& report);

/// The list, whatever else the report holds.
std::string list_to_csv(const LadderReport& report);

/// The list, and below it those who have no finite rating.
std::string to_csv(const FitReport& report);

/// A line for each condition of each norm.
std::string to_csv(const NormReport& report);

/// The header and the lines of a ladder's games, which read back as a game log.
std::string ladder_games_header();
std::string to_csv(const LadderGame& game);

/// The same for any pool: one with teams has a line a player. The first game brings the header.
std::string export_lines(const LadderGame& game);

} // namespace kfactor
