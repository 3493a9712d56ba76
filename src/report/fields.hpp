#pragma once

#include "kfactor/report/lines.hpp"

#include <optional>
#include <string>
#include <vector>

// The flat parts of the reports. JSON and CSV both take them from here, so that the same thing
// has the same key everywhere.
namespace kfactor::detail {

using lines::Field;
using lines::Fields;
using lines::Value;

/// The number, or nothing.
Value number_value(std::optional<double> number);

/// The text, or nothing if it is empty.
Value text_value(std::string_view text);

Fields fields_of(const GameRow& row);
Fields fields_of(const Calculation& calculation);
Fields fields_of(const KReport& report);
Fields fields_of(const Standing& standing);
Fields profile_fields(const Standing& standing);
Fields fields_of(const Rung& rung, const System& system);
/// For JSON and CSV: the file's order, unless the request asks for a listing.
std::vector<const Standing*> exported_players(const TournamentReport& report);

/// A line of the list, with the movement if the report has any.
Fields listed_fields(const LadderReport& report, const Rung& rung);
Fields fields_of(const Forecast& forecast);
Fields fields_of(const Rival& rival);
Fields fields_of(const FittedPlayer& player);
Fields fields_of(const LadderGame& game, const LadderGame::Seat& seat);
Fields fields_of(const Trial& trial);
Fields fields_of(const NormCondition& condition);
Fields fields_of(const LadderGame& game);

} // namespace kfactor::detail
