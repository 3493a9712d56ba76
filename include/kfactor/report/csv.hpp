#pragma once

#include "kfactor/report/lines.hpp"

#include <string>

// Each report's `lines` as CSV, with a total below one player's games. Text that a spreadsheet
// would run as a formula gets an apostrophe in front.
namespace kfactor {

std::string to_csv(const GameReport& report);
std::string to_csv(const EventReport& report);
std::string to_csv(const KReport& report);
std::string to_csv(const HistoryReport& report);
std::string to_csv(const TournamentReport& report);

std::string to_csv(const LadderReport& report);
std::string to_csv(const FitReport& report);
std::string to_csv(const NormReport& report);

/// The list, whatever else the report holds.
std::string list_to_csv(const LadderReport& report);

/// The header and the lines of a ladder's games, which read back as a game log.
std::string ladder_games_header();
std::string to_csv(const LadderGame& game);

/// The same for any pool: one with teams has a line a player. The first game brings the header.
std::string export_lines(const LadderGame& game);

} // namespace kfactor
