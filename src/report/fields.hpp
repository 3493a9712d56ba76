#pragma once

#include "kfactor/jobs/calculation.hpp"
#include "kfactor/jobs/fit.hpp"
#include "kfactor/jobs/k.hpp"
#include "kfactor/jobs/ladder.hpp"
#include "kfactor/jobs/tournament.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// The flat parts of the reports. JSON and CSV both take them from here, so that the same thing
// has the same key everywhere.
namespace kfactor::detail {

using Value = std::variant<std::monostate, bool, double, std::string>;

struct Field {
    std::string_view key;
    Value value;
};

using Fields = std::vector<Field>;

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
