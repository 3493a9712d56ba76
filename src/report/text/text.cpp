#include "kfactor/report/text.hpp"

#include "model/text.hpp"
#include "report/display.hpp"
#include "report/text/drawing.hpp"

#include <variant>

namespace kfactor {

using namespace detail;

namespace {

void start_block(std::string& text) {
    if (!text.empty() && !text.ends_with("\n\n")) {
        text += '\n';
    }
}

std::string drawn_line(const view::Line& line, const TextStyle& style) {
    if (line.kind == view::Line::Kind::verbatim) {
        return printable(line.text) + '\n';
    }
    std::string text = to_paragraph(line.text, "", style);
    if (line.kind != view::Line::Kind::headline || !style.bold) {
        return text;
    }
    text.pop_back();
    return "\033[1m" + text + "\033[0m\n";
}

/// A line stays with the table before or after it; tables and charts stand apart.
void draw_section(std::string& text, const view::Section& section, const TextStyle& style) {
    start_block(text);
    bool drawn_any = false;
    for (const view::Part& part : section.parts) {
        if (const auto* line = std::get_if<view::Line>(&part)) {
            text += drawn_line(*line, style);
            continue;
        }
        if (drawn_any) {
            start_block(text);
        }
        drawn_any = true;
        if (const auto* table = std::get_if<view::Table>(&part)) {
            draw_table(text, *table, style);
        } else {
            text += drawn_chart(*std::get_if<view::Chart>(&part));
        }
    }
}

} // namespace

std::string to_paragraph(std::string_view text, std::string_view lead, const TextStyle& style) {
    std::string wrapped(lead);
    std::size_t column = lead.size();
    const std::string safe = printable(text);
    for (const std::string_view word : split(safe, ' ')) {
        if (word.empty()) {
            continue;
        }
        const std::size_t width = width_of(word, style);
        if (column > lead.size() && column + 1 + width > line_width) {
            wrapped += '\n' + std::string(lead.size(), ' ');
            column = lead.size();
        } else if (column > lead.size()) {
            wrapped += ' ';
            ++column;
        }
        wrapped += word;
        column += width;
    }
    return wrapped + '\n';
}

std::string to_text(const View& view, const TextStyle& style) {
    std::string text;
    for (const view::Section& section : view.sections) {
        if (section.weight < view::Section::Weight::supplement) {
            draw_section(text, section, style);
        }
    }
    start_block(text);
    for (const Note& note : view.notes) {
        text += note.warning ? "" : to_paragraph(note.text, "- ", style);
    }
    if (view.alternative) {
        start_block(text);
        text += to_paragraph(view.alternative->sentence, "", style);
    }
    if (text.ends_with("\n\n")) {
        text.pop_back();
    }
    return text;
}

} // namespace kfactor
