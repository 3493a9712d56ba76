#include "report/json_parts.hpp"

#include "kfactor/report/display.hpp"

#include <cmath>

namespace kfactor {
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
    for (const Field& field : fields) {
        json[std::string(field.key)] = std::visit(ToJson(), field.value);
    }
    return json;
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
                                       {"shown", show_detail(detail)}}));
    }
    json["details"] = std::move(details);
    Json games = Json::array();
    for (const GameRow& row : calculation.rows) {
        games.push_back(json_object(fields_of(row)));
    }
    json["games"] = std::move(games);
    add_notes(json, calculation.notes);
}

std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace kfactor
