#include "report/json/parts.hpp"
#include "report/view/publishing.hpp"

#include <array>
#include <functional>
#include <utility>
#include <variant>

namespace kfactor {

using namespace detail;

namespace {

void write_phrase(JsonWriter& json, std::string_view text, const Mentions& mentions) {
    json.array(pieces_of(text, mentions), [](JsonWriter& out, const Piece& piece) {
        if (piece.option.empty()) {
            out.text(piece.text);
            return;
        }
        out.begin_object();
        out.key("option").text(piece.option);
        out.key("text").text(piece.text);
        out.end_object();
    });
}

/// Its text and, if it has one, its value.
void write_cell(JsonWriter& json, const view::Cell& cell) {
    json.begin_array();
    json.text(cell.text);
    if (const auto* number = std::get_if<double>(&cell.value)) {
        json.number(*number);
    } else if (const auto* date = std::get_if<Date>(&cell.value)) {
        json.text(to_string(*date));
    }
    json.end_array();
}

void write_column(JsonWriter& json, const view::Column& column, std::size_t shed) {
    constexpr std::array kinds{"text", "name", "date", "ordinal", "number", "change", "outcome"};
    json.begin_object();
    json.key("key").text(column.key);
    json.key("heading").text(column.heading);
    json.key("kind").text(kinds[std::to_underlying(column.kind)]);
    json.key("mark").text(column.mark);
    json.key("minor").flag(column.minor);
    json.key("shed").number(static_cast<double>(shed));
    json.key("for_maker").flag(column.for_maker);
    json.key("sort").text(column.sort);
    json.key("trend").flag(static_cast<bool>(column.trend));
    json.key("interval").flag(static_cast<bool>(column.interval));
    json.key("joins_next").flag(column.joins_next);
    write_cell(json.key("total"), column.total);
    json.end_object();
}

void write_offer(JsonWriter& json, const Offer& offer) {
    json.begin_object();
    json.key("label").text(offer.label);
    json.key("option").text(offer.option);
    json.key("value").text(offer.value);
    json.end_object();
}

void write_row(JsonWriter& json, const view::Table& table, std::size_t row) {
    json.begin_object();
    const view::RowFacts facts = table.facts(row);
    for (const auto& [key, fact] : {std::pair<const char*, std::string_view>{"note", facts.note},
                                    {"highlight", facts.highlight},
                                    {"player", facts.player}}) {
        if (!fact.empty()) {
            json.key(key).text(fact);
        }
    }
    if (!facts.offers.empty()) {
        json.key("offers").array(facts.offers, write_offer);
    }
    for (const view::Column& column : table.columns) {
        if (column.trend) {
            json.key("trend").array(column.trend(row), std::mem_fn(&JsonWriter::number));
        } else if (column.interval) {
            json.key("interval").array(column.interval(row), std::mem_fn(&JsonWriter::number));
        }
    }
    json.key("cells").array(table.columns, [row](JsonWriter& out, const view::Column& column) {
        write_cell(out, column.cell(row));
    });
    json.end_object();
}

void write_members(JsonWriter& json, const view::Table& table) {
    json.key("part").text("table");
    json.key("label").text(table.label);
    json.key("lists_players").flag(table.lists_players);
    std::vector<std::size_t> shed(table.columns.size());
    for (std::size_t turn = 0; const std::size_t column : table.shedding_order()) {
        shed[column] = ++turn;
    }
    json.key("columns").begin_array();
    for (std::size_t column = 0; column < shed.size(); ++column) {
        write_column(json, table.columns[column], shed[column]);
    }
    json.end_array();
    json.key("rows").begin_array();
    for (std::size_t row = 0; row < table.rows; ++row) {
        write_row(json, table, row);
    }
    json.end_array();
}

void write_members(JsonWriter& json, const view::Line& line) {
    constexpr std::array kinds{"plain", "aside", "step", "headline", "restated", "verbatim"};
    json.key("part").text("line");
    json.key("kind").text(kinds[std::to_underlying(line.kind)]);
    write_phrase(json.key("phrase"), line.text, line.mentions);
    json.key("published").text(view::building::without_options(line.text, line.mentions));
}

void write_series(JsonWriter& json, const view::Series& series) {
    constexpr std::array kinds{"line", "win", "draw", "loss", "marker"};
    json.begin_object();
    json.key("label").text(series.label);
    json.key("kind").text(kinds[std::to_underlying(series.kind)]);
    json.key("x").array(series.points, [](JsonWriter& out, auto point) { out.number(point.x); });
    json.key("y").array(series.points, [](JsonWriter& out, auto point) { out.number(point.y); });
    json.end_object();
}

void write_members(JsonWriter& json, const view::Chart& chart) {
    json.key("part").text("chart");
    json.key("description").text(chart.description);
    json.key("dates").flag(chart.dates);
    json.key("x_label").text(chart.x_label);
    json.key("series").array(chart.series, write_series);
}

void write_section(JsonWriter& json, const view::Section& section) {
    constexpr std::array weights{"main", "detail", "supplement", "linked"};
    json.begin_object();
    json.key("key").text(section.key);
    json.key("title").text(section.title);
    json.key("weight").text(weights[std::to_underlying(section.weight)]);
    json.key("parts").array(section.parts, [](JsonWriter& out, const view::Part& part) {
        out.begin_object();
        std::visit([&](const auto& one) { write_members(out, one); }, part);
        out.end_object();
    });
    json.end_object();
}

void write_headline(JsonWriter& json, const view::Headline& headline) {
    json.begin_object();
    json.key("label").text(headline.label);
    json.key("subject").text(headline.subject);
    json.key("causes").text(headline.causes);
    json.key("unit").text(headline.unit);
    write_cell(json.key("value"), headline.value);
    write_cell(json.key("change"), headline.change);
    json.end_object();
}

void write_figure(JsonWriter& json, const view::Figure& figure) {
    json.begin_object();
    json.key("label").text(figure.label);
    write_cell(json.key("cell"), figure.cell);
    json.end_object();
}

void write_note(JsonWriter& json, const Note& note) {
    json.begin_object();
    json.key("warning").flag(note.warning);
    write_phrase(json.key("phrase"), note.text, note.mentions);
    json.key("published").text(view::building::published_text(note));
    json.key("offers").array(note.offers, write_offer);
    json.end_object();
}

void write_alternative(JsonWriter& json, const std::optional<view::Alternative>& other) {
    if (!other) {
        json.null();
        return;
    }
    json.begin_object();
    json.key("system").text(other->system);
    json.key("sentence").text(other->sentence);
    json.key("label").text(other->label);
    json.key("reason").text(other->reason);
    write_cell(json.key("value"), other->value);
    write_cell(json.key("change"), other->change);
    json.end_object();
}

} // namespace

std::vector<Piece> detail::pieces_of(std::string_view text, const Mentions& mentions) {
    std::vector<Piece> pieces;
    std::size_t done = 0;
    for (const auto& [at, length, option] : mentions) {
        if (at >= done && at + length <= text.size()) {
            pieces.push_back({text.substr(done, at - done)});
            pieces.push_back({text.substr(at, length), option});
            done = at + length;
        }
    }
    pieces.push_back({text.substr(done)});
    return pieces;
}

void detail::write_notes(JsonWriter& json, const Notes& notes) {
    json.array(notes, write_note);
}

void detail::write_view(JsonWriter& json, const View& view) {
    json.begin_object();
    write_headline(json.key("headline"), view.headline);
    json.key("figures").array(view.figures, write_figure);
    write_notes(json.key("notes"), view.notes);
    write_alternative(json.key("alternative"), view.alternative);
    json.key("sections").array(view.sections, write_section);
    json.end_object();
}

} // namespace kfactor
