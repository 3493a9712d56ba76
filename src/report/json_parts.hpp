#pragma once

#include "report/fields.hpp"

#include <nlohmann/json.hpp>

// What the JSON of several reports has in common.
namespace kfactor {

using Json = nlohmann::ordered_json;

/// A whole number is written without a decimal point.
Json json_number(std::optional<double> number);

Json json_object(const Fields& fields);

/// The keys that name the system, the speed and the date.
Json json_heading(const System& system, const Context& context);

/// Adds `notes`, and `warnings` for those of them that are doubts.
void add_notes(Json& json, const Notes& notes);

/// Adds one player's totals, details, games and notes.
void add_calculation(Json& json, const Calculation& calculation);

std::string json_text(const Json& json);

} // namespace kfactor
