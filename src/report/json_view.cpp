#include "kfactor/report/json.hpp"
#include "report/json_parts.hpp"

#include <array>
#include <utility>
#include <variant>

namespace kfactor {

using namespace detail;

namespace {

/// Its text and, if it has one, its value.
Json cell_json(const view::Cell& cell) {
    Json json = Json::array();
    json.push_back(cell.text);
    if (const auto* number = std::get_if<double>(&cell.value)) {
        json.push_back(json_number(*number));
    } else if (const auto* date = std::get_if<Date>(&cell.value)) {
        json.push_back(to_string(*date));
    }
    return json;
}

/// Writes the object with one more member: an array of `count` items that `add_item` appends. A
/// long table as one tree would take ten times the memory.
template <class AddItem>
void add_with_array(std::string& text, const Json& object, std::string_view key, std::size_t count,
                    AddItem add_item) {
    text += json_line(object);
    text.back() = ',';
    text.append("\"").append(key).append("\":[");
    for (std::size_t index = 0; index < count; ++index) {
        text += index == 0 ? "" : ",";
        add_item(index);
    }
    text += "]}";
}

Json column_json(const view::Column& column) {
    constexpr std::array kinds{"text", "name", "date", "ordinal", "number", "change", "outcome"};
    Json json = json_object({{"key", std::string(column.key)},
                             {"heading", column.heading},
                             {"kind", text_value(kinds[std::to_underlying(column.kind)])},
                             {"mark", std::string(column.mark)},
                             {"minor", column.minor},
                             {"trend", static_cast<bool>(column.trend)},
                             {"interval", static_cast<bool>(column.interval)},
                             {"joins_next", column.joins_next}});
    json["total"] = cell_json(column.total);
    return json;
}

Json row_json(const view::Table& table, std::size_t row) {
    Json json;
    const view::RowFacts facts = table.facts(row);
    for (const auto& [key, fact] : {std::pair<const char*, std::string_view>{"note", facts.note},
                                    {"highlight", facts.highlight},
                                    {"player", facts.player}}) {
        if (!fact.empty()) {
            json[key] = fact;
        }
    }
    for (const view::Column& column : table.columns) {
        if (column.trend) {
            json["trend"] = json_array(column.trend(row), json_number);
        } else if (column.interval) {
            json["interval"] = column.interval(row);
        }
    }
    json["cells"] = json_array(
        table.columns, [row](const view::Column& column) { return cell_json(column.cell(row)); });
    return json;
}

void add_part(std::string& text, const view::Table& table) {
    Json json = json_object({{"part", text_value("table")},
                             {"label", std::string(table.label)},
                             {"lists_players", table.lists_players}});
    json["columns"] = json_array(table.columns, column_json);
    add_with_array(text, json, "rows", table.rows,
                   [&](std::size_t row) { text += json_line(row_json(table, row)); });
}

void add_part(std::string& text, const view::Line& line) {
    constexpr std::array kinds{"plain", "aside", "step", "headline", "restated"};
    Json json = json_object(
        {{"part", text_value("line")}, {"kind", text_value(kinds[std::to_underlying(line.kind)])}});
    json["phrase"] = phrase_json(line.text, line.mentions);
    text += json_line(json);
}

Json series_json(const view::Series& series) {
    constexpr std::array kinds{"line", "win", "draw", "loss", "marker"};
    Json json = json_object(
        {{"label", series.label}, {"kind", text_value(kinds[std::to_underlying(series.kind)])}});
    json["x"] = json_array(series.points, [](const auto& point) { return json_number(point.x); });
    json["y"] = json_array(series.points, [](const auto& point) { return json_number(point.y); });
    return json;
}

void add_part(std::string& text, const view::Chart& chart) {
    Json json = json_object({{"part", text_value("chart")},
                             {"description", chart.description},
                             {"dates", chart.dates},
                             {"x_label", std::string(chart.x_label)}});
    json["series"] = json_array(chart.series, series_json);
    text += json_line(json);
}

void add_section_json(std::string& text, const view::Section& section) {
    constexpr std::array weights{"main", "detail", "supplement", "linked"};
    const Json json =
        json_object({{"key", std::string(section.key)},
                     {"title", section.title},
                     {"weight", text_value(weights[std::to_underlying(section.weight)])}});
    add_with_array(text, json, "parts", section.parts.size(), [&](std::size_t index) {
        std::visit([&](const auto& part) { add_part(text, part); }, section.parts[index]);
    });
}

Json with_ending(const Fields& fields, const view::Cell& value, const view::Cell& change) {
    Json json = json_object(fields);
    json["value"] = cell_json(value);
    json["change"] = cell_json(change);
    return json;
}

} // namespace

std::string to_json(const View& view) {
    Json json;
    const view::Headline& headline = view.headline;
    json["headline"] = with_ending({{"label", headline.label},
                                    {"subject", headline.subject},
                                    {"causes", headline.causes},
                                    {"unit", std::string(headline.unit)}},
                                   headline.value, headline.change);
    json["figures"] = json_array(view.figures, [](const view::Figure& figure) {
        Json shown = json_object({{"label", figure.label}});
        shown["cell"] = cell_json(figure.cell);
        return shown;
    });
    json["notes"] = json_array(view.notes, [](const Note& note) {
        Json shown = json_object({{"warning", note.warning}});
        shown["phrase"] = phrase_json(note.text, note.mentions);
        shown["offers"] = json_array(note.offers, [](const Offer& offer) {
            return json_object(
                {{"label", offer.label}, {"option", offer.option}, {"value", offer.value}});
        });
        return shown;
    });
    const auto& other = view.alternative;
    json["alternative"] = other ? with_ending({{"system", std::string(other->system)},
                                               {"sentence", other->sentence},
                                               {"label", other->label},
                                               {"reason", other->reason}},
                                              other->value, other->change)
                                : Json();
    std::string text;
    add_with_array(text, json, "sections", view.sections.size(),
                   [&](std::size_t index) { add_section_json(text, view.sections[index]); });
    return text;
}

} // namespace kfactor
