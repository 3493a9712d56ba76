#include "report/json_parts.hpp"

#include "kfactor/report/display.hpp"
#include "systems/system.hpp"

#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace {

struct ToJson {
    Json operator()(std::monostate /*nothing*/) const { return nullptr; }
    Json operator()(bool flag) const { return flag; }
    Json operator()(double number) const { return json_number(number); }
    Json operator()(const std::string& text) const { return text; }
};

} // namespace

Json json_number(std::optional<double> number) {
    if (!number) {
        return nullptr;
    }
    const bool whole = std::abs(*number) < 1e15 && *number == std::floor(*number);
    return whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
}

Json json_object(const Fields& fields) {
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(fields.size()); // growing would copy every value
    for (const Field& field : fields) {
        json[std::string(field.key)] = std::visit(ToJson(), field.value);
    }
    return json;
}

Json point_json(const CoursePoint& point) {
    return json_object({{"date", text_value(to_string(point.when))}, {"rating", point.rating}});
}

Json json_heading(const System& system, const Context& context) {
    return json_object({
        {"system", text_value(system.about().name)},
        {"system_title", show_system(system, context)},
        {"speed", system.about().speeds.empty() ? Value() : text_value(to_string(context.speed))},
        {"date", text_value(to_string(context.date))},
    });
}

void add_notes(Json& json, const Notes& notes) {
    json["notes"] = Json::array();
    json["warnings"] = Json::array();
    for (const Note& note : notes) {
        json["notes"].push_back(note.text);
        if (note.warning) {
            json["warnings"].push_back(note.text);
        }
    }
}

void add_calculation(Json& json, const Calculation& calculation) {
    json.update(json_object(fields_of(calculation)));
    Json details = Json::array();
    for (const Detail& detail : calculation.details) {
        json[std::string(detail.key)] = std::visit(ToJson(), detail.value);
        details.push_back(json_object({{"key", text_value(detail.key)},
                                       {"label", text_value(detail.label)},
                                       {"shown", show_detail(detail)},
                                       {"in_table", detail.in_table}}));
    }
    json["details"] = std::move(details);
    json["otherwise"] = json_array(calculation.otherwise, [](const Otherwise& other) {
        return json_object({{"condition", other.condition},
                            {"change", number_value(other.change)},
                            {"new_rating", other.new_rating}});
    });
    json["games"] = json_array(calculation.rows,
                               [](const GameRow& row) { return json_object(fields_of(row)); });
    add_notes(json, calculation.notes);
}

void add_findings(Json& json, const Findings& findings) {
    json["skipped"] = Json::object();
    for (const auto& [reason, count] : findings.skipped()) {
        json["skipped"][reason] = count;
    }
    json["problem_count"] = findings.problem_count();
    json["problems"] = Json::array();
    for (const Problem& problem : findings.problems()) {
        json["problems"].push_back(json_object({{"file", text_value(problem.file)},
                                                {"line", static_cast<double>(problem.line)},
                                                {"message", problem.message},
                                                {"skipped", problem.skipped}}));
    }
}

void add_source(Json& json, const Source& source) {
    json.update(json_object(
        {{"title", text_value(source.title)},
         {"name", text_value(source.player)},
         {"birth_year", number_value(source.birth_year)},
         {"stated_k", number_value(source.stated_k)},
         {"published_change", number_value(source.published_change)},
         {"own_title", text_value(source.profile.title)},
         {"federation", text_value(source.profile.federation)},
         {"woman", is_woman(source.profile)},
         {"last_day", text_value(to_string(source.last_day))},
         {"period", text_value(to_string(Date{source.period.year, source.period.month}))}}));
    add_findings(json, source.findings);
}

Json phrase_json(std::string_view text, const Mentions& mentions) {
    Json pieces = Json::array();
    std::size_t done = 0;
    for (const auto& [at, length, option] : mentions) {
        if (at >= done && at + length <= text.size()) {
            pieces.push_back(text.substr(done, at - done));
            pieces.push_back(
                json_object({{"option", option}, {"text", text_value(text.substr(at, length))}}));
            done = at + length;
        }
    }
    pieces.push_back(text.substr(done));
    return pieces;
}

std::string with_players(const Json& json, std::size_t count,
                         const std::function<Fields(std::size_t)>& player) {
    std::string text = json_text(json);
    text.resize(text.rfind("\n}"));
    text += ",\n  \"players\": [";
    for (std::size_t place = 0; place < count; ++place) {
        text += place == 0 ? "\n    " : ",\n    ";
        text += json_line(json_object(player(place)));
    }
    text += "\n  ]\n}\n";
    return text;
}

std::string json_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace kfactor::detail
