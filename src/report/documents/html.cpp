#include "kfactor/report/documents.hpp"
#include "report/display.hpp"
#include "report/documents/markup.hpp"
#include "report/view/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

namespace kfactor {

using namespace detail;

namespace {

constexpr std::string_view page_start = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { --ink: #1d2522; --muted: #59635f; --line: #e3ded2; --gain: #11693f; --loss: #ac2f26; --mark: #e7f1ea; }
body { max-width: 76rem; margin: auto; padding: 0.75rem; background: #fffdf9; color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: break-word; }
header { padding: 1rem 1.1rem; border-radius: 0.875rem; background: #143d33; color: #fff; }
h1 { margin: 0; font-size: 1.25rem; }
h2 { margin: 1.5rem 0 0.4rem; font-size: 1.1rem; break-after: avoid; }
p { margin: 0.4rem 0; }
.verdict { font-size: 2rem; font-weight: 700; line-height: 1.2; }
.aside { font-weight: 600; }
dl { display: flex; flex-wrap: wrap; gap: 0.4rem 1.75rem; margin: 0.5rem 0 0; }
dt { font-size: 0.75rem; }
dd { margin: 0; font-weight: 600; }
.scrolls { overflow-x: auto; container-type: inline-size; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.4rem; text-align: right; white-space: nowrap; }
th { color: var(--muted); font-size: 0.8em; white-space: normal; }
td { border-top: 1px solid var(--line); }
tr, figure, header { break-inside: avoid; }
.left { text-align: left; }
.words { white-space: normal; }
.outcome, tfoot { font-weight: 700; }
tfoot { display: table-row-group; }
.gain { color: var(--gain); }
.loss { color: var(--loss); }
.marked { background: var(--mark); }
.remark td { padding-top: 0; border: 0; color: var(--muted); font-size: 0.8em; text-align: left; white-space: normal; }
figure { max-width: 36rem; margin: 0.5rem 0; font-size: 0.8125rem; }
figcaption span { margin-right: 1rem; }
text { fill: var(--muted); font-size: 11px; }
polyline { fill: none; stroke-width: 2; }
.grid { stroke: var(--line); }
.pen0 { stroke: var(--gain); }
.pen1 { stroke: var(--loss); stroke-dasharray: 8 4; }
.pen2 { stroke: #a87b00; stroke-dasharray: 2 3; }
.pen3 { stroke: var(--ink); stroke-dasharray: 12 3 2 3; }
.pen4 { stroke: var(--muted); stroke-dasharray: 4 4; }
.trend { width: 3em; vertical-align: middle; }
.trend polyline { stroke: var(--gain); stroke-width: 1.25; }
.trend .down { stroke: var(--loss); }
.interval { width: clamp(5em, 18vw, 14rem); height: 16px; vertical-align: middle; }
.interval line { stroke: var(--gain); stroke-width: 2; }
a { color: inherit; text-decoration-color: #9aa59f; }
td a { display: block; margin-block: -0.3rem; padding-block: 0.3rem; }
section:not(:target), section:target ~ * { display: none; }
section:target { min-height: 100vh; }
section > a { display: inline-block; padding: 0.75rem 0; }
footer { margin-top: 1.5rem; color: var(--muted); font-size: 0.8125rem; }
.warning { padding: 0.4rem 0.75rem; background: #fbf0d2; }
@media screen and (max-width: 40rem) { .scrolls { font-size: 0.8125rem; } th, td { padding-inline: 0.2rem; } }
@media screen and (max-width: 26rem) { .trend { width: 2em; } .scrolls { font-size: 0.75rem; } }
@page { margin: 14mm; }
@media print {
  body { padding: 0; background: none; font-size: 9pt; }
  header { border: 2px solid; background: none; color: inherit; }
  th, td { padding: 0.05rem 0.25rem; }
  td.name { white-space: nowrap; }
  td.name wbr { display: none; }
  .scrolls { overflow: visible; container-type: normal; font-size: 8pt; line-height: 1.3; }
}
)html";

std::string wrapped(std::string_view tag, std::string_view classes, std::string_view html) {
    return fmt::format("<{0}{1}>{2}</{0}>", tag,
                       classes.empty() ? "" : fmt::format(R"( class="{}")", classes), html);
}

std::string element(std::string_view tag, std::string_view classes, std::string_view text) {
    return wrapped(tag, classes, escaped(text));
}

constexpr int widest_table = 76; // in em, as are the widths below

/// An estimate of the room that a column needs: its longest cell or, if those wrap, word.
double least_width(const view::Column& column, std::size_t rows) {
    const auto letters = [](std::string_view text, bool wraps) {
        int most = 0;
        int run = 0;
        for (const char c : text) {
            run += (static_cast<unsigned char>(c) & 0xC0U) == 0x80 ? 0 : 1;
            most = std::max(most, run);
            run = wraps && (c == ' ' || c == ',') ? 0 : run;
        }
        return most;
    };
    double most = 0.85 * letters(column.heading, true);
    for (std::size_t row = 0; row < rows && !column.trend && !column.interval; ++row) {
        most = std::max<double>(
            most, letters(column.cell(row).text, column.kind <= view::Column::Kind::name));
    }
    return std::max(0.62 * most, column.interval ? 7.0 : 0.0) + 0.7;
}

/// For each column, the class that hides it in a table too narrow for it. No script can measure.
std::vector<std::string> shedding_classes(const view::Table& table) {
    std::vector<double> widths;
    double needed = 0;
    for (const view::Column& column : table.columns) {
        needed += widths.emplace_back(least_width(column, table.rows));
    }
    std::vector<std::string> classes(widths.size());
    for (const std::size_t column : table.shedding_order()) {
        classes[column] = fmt::format(
            "from{}", std::min(2 * static_cast<int>(std::ceil(needed / 2)), widest_table));
        needed -= widths[column];
    }
    return classes;
}

std::string shedding_rules() {
    std::string rules;
    for (int width = 2; width <= widest_table; width += 2) {
        rules +=
            fmt::format("@container (width < {0}em) {{ .from{0} {{ display: none; }} }}\n", width);
    }
    return rules;
}

/// "Rook,Ada" may break after the comma.
std::string breakable(std::string html) {
    for (std::size_t at = html.find(','); at != std::string::npos; at = html.find(',', at + 1)) {
        html.insert(at + 1, html[at + 1] == ' ' ? "" : "<wbr>");
    }
    return html;
}

std::string classes_of(const view::Column& column, std::string_view text, std::string classes) {
    using Kind = view::Column::Kind;
    for (const auto& [name, applies] :
         {std::pair{"left", reads_from_left(column)},
          {"words", column.kind == Kind::name || column.kind == Kind::text},
          {"name", column.kind == Kind::name},
          {"outcome", column.kind == Kind::outcome},
          {"gain", column.kind == Kind::change && (text.starts_with('+') || text.starts_with("▲"))},
          {"loss",
           column.kind == Kind::change && (text.starts_with('-') || text.starts_with("▼"))}}) {
        classes = view::building::joined(classes, " ", applies ? name : "");
    }
    return classes;
}

std::string cell_element(std::string_view tag, const view::Column& column, std::string_view text,
                         const std::string& shed) {
    return element(tag, classes_of(column, text, shed), text);
}

std::string body_cell(const view::Column& column, std::size_t row, const std::string& anchor,
                      const std::string& shed) {
    const std::string text = column.cell(row).text;
    std::string html = column.trend ? trend_svg(column.trend(row)) : breakable(escaped(text));
    html = column.interval ? interval_svg(column.interval(row)) : html;
    if (column.kind == view::Column::Kind::name && !anchor.empty()) {
        html = fmt::format(R"(<a href="#{}">{}</a>)", escaped(anchor), html);
    }
    return wrapped("td", classes_of(column, text, shed), html);
}

void add_element(std::string& html, const view::Table& table) {
    html += fmt::format(R"(<div class="scrolls" tabindex="0"><table aria-label="{}"><thead><tr>)",
                        escaped(table.label));
    const std::vector<std::string> classes = shedding_classes(table);
    const auto shed = [&](const view::Column& column) {
        return classes[&column - table.columns.data()];
    };
    for (const view::Column& column : table.columns) {
        html += cell_element(column.heading.empty() ? "td" : "th", column, column.heading,
                             shed(column));
    }
    html += "</tr></thead>\n<tbody>\n";
    for (std::size_t row = 0; row < table.rows; ++row) {
        const view::RowFacts facts = table.facts(row);
        html += facts.highlight.empty() ? "<tr>" : R"(<tr class="marked">)";
        for (const view::Column& column : table.columns) {
            html += body_cell(column, row, facts.anchor, shed(column));
        }
        html += "</tr>\n";
        if (const std::string remark = remark_on(table, row); !remark.empty()) {
            html += fmt::format(R"(<tr class="remark"><td colspan="{}">↳ {}</td></tr>)",
                                table.columns.size(), escaped(remark));
        }
    }
    html += "</tbody>";
    if (table.has_total()) {
        html += "<tfoot><tr>";
        for (const view::Column& column : table.columns) {
            html += cell_element("td", column, column.total.text, shed(column));
        }
        html += "</tr></tfoot>";
    }
    html += "</table></div>\n";
}

void add_element(std::string& html, const view::Line& line) {
    if (adds_to_titles(line)) {
        html += element("p", line.kind == view::Line::Kind::aside ? "aside" : "", line.text) + '\n';
    }
}

void add_element(std::string& html, const view::Chart& chart) {
    html += svg_of(chart);
}

void add_section(std::string& html, const view::Section& section) {
    html += section.title.empty() ? "" : element("h2", "", section.title) + '\n';
    for (const view::Part& part : section.parts) {
        std::visit([&](const auto& shown) { add_element(html, shown); }, part);
    }
}

void add_sections(std::string& html, const View& view, bool titled) {
    for (const view::Section& section : view.sections) {
        if (section.title.empty() != titled && section.weight != view::Section::Weight::linked) {
            add_section(html, section);
        }
    }
}

/// They come first, so that the style sheet can hide all else while one of them is open.
void add_linked_sections(std::string& html, const View& view) {
    for (const view::Section& section : view.sections) {
        if (section.weight == view::Section::Weight::linked) {
            html += fmt::format(R"(<section id="{}"><a href="#top">← {}</a>)",
                                escaped(section.anchor), escaped(view.headline.label));
            add_section(html, section);
            html += "</section>\n";
        }
    }
}

void add_header(std::string& html, const View& view) {
    const view::Headline& headline = view.headline;
    html += "<header>" + element("h1", "", headline.label) + element("p", "", headline.subject) +
            element("p", "verdict", verdict_of(headline));
    html += headline.causes.empty() ? "" : element("p", "aside", headline.causes);
    if (!view.figures.empty()) {
        html += "<dl>";
        for (const view::Figure& figure : view.figures) {
            html += "<div>" + element("dt", "", figure.label) +
                    element("dd", "", figure.cell.text) + "</div>";
        }
        html += "</dl>\n";
    }
    add_sections(html, view, false);
    html += "</header>\n";
}

} // namespace

std::string to_html_fragment(const View& view) {
    const view::Headline& headline = view.headline;
    const std::string title = view::building::joined(headline.label, ": ", verdict_of(headline));
    std::string html =
        "<div>" + wrapped("p", "", element("b", "", title)) +
        element("p", "", view::building::joined(headline.subject, "; ", headline.causes));
    for (view::Section section : view.sections) {
        // Drawings need the style sheet.
        std::erase_if(section.parts, [](const view::Part& part) {
            return std::holds_alternative<view::Chart>(part);
        });
        for (view::Part& part : section.parts) {
            if (auto* table = std::get_if<view::Table>(&part)) {
                std::erase_if(table->columns, [](const view::Column& column) {
                    return column.trend || column.interval;
                });
            }
        }
        if (section.weight == view::Section::Weight::main && !section.parts.empty()) {
            add_section(html, section);
        }
    }
    for (const Note& note : view.notes) {
        html += element("p", "", (note.warning ? "Warning: " : "") + note.text) + '\n';
    }
    return html + "</div>\n";
}

std::string to_html(const View& view) {
    std::string html = fmt::format("{}{}</style>\n", page_start, shedding_rules());
    html += element("title", "",
                    view::building::joined(view.headline.label, ": ", view.headline.subject)) +
            '\n';
    add_linked_sections(html, view);
    add_header(html, view);
    html += "<main>\n";
    for (const Note& note : view.notes) {
        html += note.warning ? element("p", "warning", "Warning: " + note.text) + '\n' : "";
    }
    add_sections(html, view, true);
    html += view.alternative ? element("p", "", view.alternative->sentence) : "";
    html += "</main>\n<footer>\n";
    for (const Note& note : view.notes) {
        html += note.warning ? "" : element("p", "", note.text) + '\n';
    }
    return html + "<p>Calculated by kfactor.</p></footer>\n</html>\n";
}

} // namespace kfactor
