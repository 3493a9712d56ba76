#include "report/view/parts.hpp"

#include <algorithm>
#include <variant>

namespace kfactor::view {
namespace {

bool is_blank(const Column& column, std::size_t rows) {
    for (std::size_t row = 0; row < rows; ++row) {
        if (!column.cell(row).text.empty()) {
            return false;
        }
    }
    return column.total.text.empty();
}

void drop_blank_columns(Table& table) {
    std::erase_if(table.columns,
                  [&](const Column& column) { return is_blank(column, table.rows); });
}

bool shows_nothing(const Part& part) {
    if (const auto* line = std::get_if<Line>(&part)) {
        return line->text.empty();
    }
    if (const auto* table = std::get_if<Table>(&part)) {
        return table->columns.empty();
    }
    return std::ranges::none_of(std::get_if<Chart>(&part)->series,
                                [](const Series& series) { return series.points.size() > 1; });
}

} // namespace

bool Table::has_total() const {
    return std::ranges::any_of(columns,
                               [](const Column& column) { return !column.total.text.empty(); });
}

View building::tidied(View view) {
    std::erase_if(view.figures, [](const Figure& figure) { return figure.cell.text.empty(); });
    for (Section& section : view.sections) {
        for (Part& part : section.parts) {
            if (auto* table = std::get_if<Table>(&part)) {
                drop_blank_columns(*table);
            }
        }
        std::erase_if(section.parts, shows_nothing);
    }
    std::erase_if(view.sections, [](const Section& section) { return section.parts.empty(); });
    return view;
}

} // namespace kfactor::view
