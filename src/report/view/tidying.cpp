#include "report/view/parts.hpp"

#include <algorithm>
#include <functional>
#include <utility>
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

std::vector<std::size_t> Table::shedding_order() const {
    const auto is_answer = [](const Column& column) {
        return column.kind == Column::Kind::name || column.kind >= Column::Kind::change;
    };
    std::vector<std::size_t> order;
    for (std::size_t at = columns.size(); at-- > 0;) {
        const Column& column = columns[at];
        if (!column.essential &&
            (column.minor || column.spare || (lists_players && !is_answer(column)))) {
            order.push_back(at);
        }
    }
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) {
        return std::pair(columns[at].minor, columns[at].spare);
    });
    return order;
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
