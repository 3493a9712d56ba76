#include "report/documents/markup.hpp"

#include "model/text.hpp"
#include "report/display.hpp"
#include "report/view/parts.hpp"

#include <utility>

namespace kfactor::detail {

std::string escaped(std::string_view text) {
    std::string safe = printable(text);
    // XML has no place for the last two, even as references.
    for (const auto& [from, to] : {std::pair{"&", "&amp;"},
                                   {"<", "&lt;"},
                                   {">", "&gt;"},
                                   {"\"", "&quot;"},
                                   {"\xEF\xBF\xBE", "\uFFFD"},
                                   {"\xEF\xBF\xBF", "\uFFFD"}}) {
        if (safe.contains(from)) {
            safe = replace_all(safe, from, to);
        }
    }
    return safe;
}

bool adds_to_titles(const view::Line& line) {
    return line.kind != view::Line::Kind::headline && line.kind != view::Line::Kind::restated;
}

std::span<const view::Part> unlinked_parts(const view::Section& section) {
    return std::span(section.parts)
        .first(section.weight == view::Section::Weight::linked ? 0 : section.parts.size());
}

bool reads_from_left(const view::Column& column) {
    return column.kind <= view::Column::Kind::ordinal;
}

std::string verdict_of(const view::Headline& headline) {
    using view::building::joined;
    return joined(joined(headline.value.text, " ", std::string(headline.unit)), " ",
                  headline.change.text.empty() ? "" : "(" + headline.change.text + ")");
}

std::string remark_on(const view::Table& table, std::size_t row) {
    const view::RowFacts facts = table.facts(row);
    return facts.note.empty() ? std::string(facts.highlight) : facts.note;
}

bool has_remarks(const view::Table& table) {
    for (std::size_t row = 0; row < table.rows; ++row) {
        if (!remark_on(table, row).empty()) {
            return true;
        }
    }
    return false;
}

} // namespace kfactor::detail
