#pragma once

#include "report/fields.hpp"

#include <nlohmann/json.hpp>

#include <functional>

// What the JSON of several reports has in common.
namespace kfactor::detail {

using Json = nlohmann::ordered_json;

/// A whole number is written without a decimal point.
Json json_number(std::optional<double> number);

Json json_object(const Fields& fields);

template <class Items, class Convert>
Json json_array(const Items& items, Convert convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

Json point_json(const CoursePoint& point);

/// The keys that name the system, the speed and the date.
Json json_heading(const System& system, const Context& context);

/// Adds `notes`, and `warnings` for those of them that are doubts.
void add_notes(Json& json, const Notes& notes);

/// Adds one player's totals, details, games and notes.
void add_calculation(Json& json, const Calculation& calculation);

/// Adds `to_play`, `plan`, `target` and `assumed_opponent`.
void add_plan(Json& json, const System& system, int to_play, std::span<const Prospect> plan,
              const std::optional<Target>& target, std::optional<double> assumed_opponent);

Json norm_json(const Norm& norm);

/// Adds `skipped`, `problems` and `problem_count`.
void add_findings(Json& json, const Findings& findings);

/// Adds what the report says of its file.
void add_source(Json& json, const Source& source);

/// A sentence as its pieces: text, and an object with `option` and `text` for each mention.
Json phrase_json(std::string_view text, const Mentions& mentions);

std::string json_text(const Json& json);

/// The same with one more member, `players`. A million of them as one tree would take gigabytes.
std::string with_players(const Json& json, std::size_t count,
                         const std::function<Fields(std::size_t)>& player);

/// On one line, without a line break at its end.
std::string json_line(const Json& json);

} // namespace kfactor::detail
