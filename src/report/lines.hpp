#pragma once

#include "kfactor/report/lines.hpp"

#include <string>

namespace kfactor::detail {

/// A ladder's list, whatever else the report holds.
void each_rung(const LadderReport& report, const lines::Sink& sink);
lines::Fields rung_columns(const LadderReport& report);
std::string list_to_csv(const LadderReport& report);

/// Whether that list is the report's main table.
bool is_rating_list(const LadderReport& report);

/// A game of a ladder as CSV, which reads back as a game log. The first game brings the header.
std::string export_lines(const LadderGame& game);

/// The line that sums the games up, in the columns of a game's row.
lines::Fields total_line(const Calculation& calculation);

} // namespace kfactor::detail
