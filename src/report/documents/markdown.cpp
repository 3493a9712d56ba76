#include "kfactor/report/documents.hpp"
#include "model/text.hpp"
#include "report/display.hpp"
#include "report/documents/markup.hpp"
#include "report/view/parts.hpp"

#include <fmt/format.h>

#include <variant>

namespace kfactor {

using namespace detail;

namespace {

/// With a backslash before whatever could start a link, an emphasis, a tag or a cell.
std::string literal(std::string_view text) {
    std::string safe;
    for (const char c : printable(text)) {
        const bool starts_link =
            (c == '/' && safe.ends_with(':')) || (c == '.' && lower(safe).ends_with("www"));
        safe += starts_link || std::string_view("\\`*_[]<>|~&#@$").contains(c) ? "\\" : "";
        safe += c;
    }
    return safe;
}

/// At the start of a line, "1." and "-" would also start a list.
std::string paragraph_of(std::string_view text) {
    std::string safe = literal(trim(text));
    const std::size_t first = safe.find_first_not_of("0123456789");
    if (first != std::string::npos &&
        std::string_view(first == 0 ? "-+=" : ".)").contains(safe[first])) {
        safe.insert(first, "\\");
    }
    return safe + "\n\n";
}

void add_block(std::string& text, const view::Table& table) {
    const bool remarks = has_remarks(table);
    const auto add_row = [&](auto cell_of, std::string_view last) {
        for (const view::Column& column : table.columns) {
            text += "| " + cell_of(column) + ' ';
        }
        text += remarks ? fmt::format("| {} |\n", last) : "|\n";
    };
    add_row([](const view::Column& column) { return literal(column.heading); }, "Note");
    add_row(
        [](const view::Column& column) {
            return std::string(reads_from_left(column) ? "---" : "--:");
        },
        "---");
    for (std::size_t row = 0; row < table.rows; ++row) {
        add_row([row](const view::Column& column) { return literal(column.cell(row).text); },
                literal(remark_on(table, row)));
    }
    if (table.has_total()) {
        add_row([](const view::Column& column) { return literal(column.total.text); }, "");
    }
    text += '\n';
}

void add_block(std::string& text, const view::Line& line) {
    text += adds_to_titles(line) ? paragraph_of(line.text) : "";
}

void add_block(std::string& text, const view::Chart& chart) {
    text += paragraph_of(chart.description);
}

} // namespace

std::string to_markdown(const View& view) {
    using view::building::joined;
    const view::Headline& headline = view.headline;
    std::string text =
        fmt::format("# {}: {}\n\n", literal(headline.label), literal(verdict_of(headline)));
    std::string facts = joined(headline.subject, "; ", headline.causes);
    for (const view::Figure& figure : view.figures) {
        facts = joined(facts, "; ", fmt::format("{}: {}", figure.label, figure.cell.text));
    }
    text += paragraph_of(facts);
    for (const view::Section& section : view.sections) {
        if (unlinked_parts(section).empty()) {
            continue;
        }
        text += section.title.empty() ? "" : fmt::format("## {}\n\n", literal(section.title));
        for (const view::Part& part : section.parts) {
            std::visit([&](const auto& shown) { add_block(text, shown); }, part);
        }
    }
    text += view.alternative ? paragraph_of(view.alternative->sentence) : "";
    for (const Note& note : view.notes) {
        text += note.warning ? "- **Warning:** " : "- ";
        text += paragraph_of(note.text);
        text.pop_back();
    }
    if (text.ends_with("\n\n")) {
        text.pop_back();
    }
    return text;
}

} // namespace kfactor
