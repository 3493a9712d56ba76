#pragma once

#include "kfactor/jobs/pool.hpp"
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
std::string to_csv(const ReadReport& report);
std::string to_csv(const NormReport& report);

/// The pool's list, which is all of its state.
std::string to_csv(const Pool& pool);

} // namespace kfactor
