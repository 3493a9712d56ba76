#include "formats/tables/table.hpp"

#include "formats/tables/meanings.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/values/match_scores.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::detail {
namespace {

/// Where a table's rows begin.
struct TableStart {
    std::size_t row = 0;
    bool is_header = true;
    bool is_certain = true;
};

std::size_t filled_cells(const Row& row) {
    return row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, ""));
}

bool is_all_text(const Row& row) {
    return std::ranges::all_of(row.cells, [](const std::string& cell) {
        return kind_of_value(cell) == Survey::Kind::text || is_blank(cell);
    });
}

bool is_word_for_result(std::string_view cell) {
    return parse_pair_result(cell) || is_tie_word(cell) ||
           heading_of(cell).who.party != Party::nobody;
}

/// Titles are narrower than the table.
std::size_t first_wide_row(std::span<const Row> rows) {
    std::vector<std::size_t> widths;
    std::ranges::transform(rows, std::back_inserter(widths), filled_cells);
    std::vector<std::size_t> sorted = widths;
    std::erase_if(sorted, [](std::size_t width) { return width < 2; });
    std::ranges::sort(sorted);
    const std::size_t usual = sorted.empty() ? 0 : sorted[sorted.size() / 2];
    std::size_t first = 0;
    while (
        first + 1 < rows.size() &&
        (widths[first] < 2 || 2 * widths[first] <= usual ||
         (widths[first] < usual && widths[first] < widths[first + 1] && is_all_text(rows[first]) &&
          is_all_text(rows[first + 1]) && !is_all_text(rows.back())))) {
        ++first;
    }
    return first;
}

/// A header is text over other kinds of values, and its words are nobody's name.
TableStart start_by_structure(std::span<const Row> rows, bool by_position) {
    const std::size_t first = first_wide_row(rows);
    const Row& top = rows[first];
    std::vector<Cells> below;
    for (const Row& row : rows.subspan(first + 1)) {
        if (row.cells != top.cells) {
            below.push_back(cells_of(row));
        }
    }
    const Survey body({}, std::move(below));
    const std::size_t width = std::min<std::size_t>(top.cells.size(), deepest_header);
    const auto is_in = [&](std::size_t cell, std::size_t column) {
        return !top.cells[cell].empty() && body.holds(column, Survey::Kind::text) &&
               body.share(column, [&](auto text) { return text == top.cells[cell]; }).fitting > 0;
    };
    bool stands_out = false;
    bool plays_again = false;
    std::size_t known = 0;
    for (std::size_t column = 0; column < width; ++column) {
        const std::string& cell = top.cells[column];
        known += heading_of(cell).topic != Topic::unknown ? 1 : 0;
        stands_out |= !is_blank(cell) && !is_word_for_result(cell) &&
                      (body.holds(column, Survey::Kind::text)
                           ? by_position && body.share(column, is_word_for_result).mostly()
                           : !body.holds(column, Survey::Kind::empty));
        for (std::size_t other = column; other < std::min(width, column + 4); ++other) {
            plays_again |= is_in(column, other) && is_in(other, column);
        }
    }
    if (plays_again || !is_all_text(top)) {
        return {first, false};
    }
    const bool is_header = stands_out || known > 1 || !by_position;
    return {first, is_header, is_header || body.rows().empty()};
}

TableStart start_of(std::span<const Row> rows, const ReadOptions& options) {
    const auto top = rows.first(std::min(rows.size(), deepest_header));
    const auto first_where = [&](auto test) {
        return static_cast<std::size_t>(std::ranges::find_if(top, test, cells_of) - top.begin());
    };
    const auto is_heading = [](const auto& given) {
        return !given.first.empty() && !given.first.starts_with('#');
    };
    std::size_t header = top.size();
    if (std::ranges::any_of(options.columns, is_heading)) {
        header = first_where([&](const Cells& cells) {
            return std::ranges::count(cells, "") + 1 < std::ssize(cells) &&
                   std::ranges::all_of(options.columns, [&](const auto& given) {
                       return column_headed(cells, given.first).has_value();
                   });
        });
    }
    if (header == top.size()) {
        header = first_where(makes_a_game);
    }
    return header < top.size() ? TableStart{header}
                               : start_by_structure(rows, is_by_position(options.columns));
}

} // namespace

Result<Table> Table::of(std::span<const Row> rows, const ReadOptions& options, bool whole) {
    Table table(options);
    for (const Row& row : rows) {
        if (table.is_full() && !whole) {
            break;
        }
        KFACTOR_CHECK(table.add(row.line, cells_of(row)));
    }
    KFACTOR_CHECK(table.close());
    return table;
}

Result<void> Table::add(std::size_t line, RowCells cells) {
    if (is_too_wide(cells)) {
        return fail_at(
            line, fmt::format("The table is past the limit of {} columns.", most_table_columns),
            "Delete the columns that are not needed.");
    }
    if (!is_filler(cells) && (!is_closed_ || keeps(cells))) {
        rows.push_back({line, {cells.begin(), cells.end()}});
    }
    return rows.size() > rows_surveyed ? close() : Result<void>();
}

Result<void> Table::close() {
    if (std::exchange(is_closed_, true) || rows.empty()) {
        return {};
    }
    const TableStart start = start_of(rows, options_);
    const auto first = rows.begin() + static_cast<std::ptrdiff_t>(start.row);
    above.assign(rows.begin(), first);
    header = start.is_header ? *first : Row();
    if (!start.is_certain) {
        notes.warn_maker(
            fmt::format("Line {} is rated as a game, though {} never play again. If it is the "
                        "header, remove it.",
                        first->line, headings_in(cells_of(*first))));
    } else if (start.is_header && is_by_position(options_.columns)) {
        notes.tell_maker(fmt::format("Line {} is taken for the header.", first->line));
    }
    rows.erase(rows.begin(), first + (start.is_header ? 1 : 0));

    const Survey headings(cells_of(header));
    for (const auto& [heading, value] : options_.where) {
        KFACTOR_TRY(const std::size_t column, column_headed(headings.header(), heading, "where"));
        auto condition = std::ranges::find(conditions_, column, &Condition::column);
        condition =
            condition != conditions_.end() ? condition : conditions_.insert(condition, {column});
        condition->values.push_back(name_key(value));
    }
    std::erase_if(rows, [&](const Row& row) { return !keeps(cells_of(row)); });
    // Sorted by player, the two rows of a game lie far apart.
    if (Meanings(headings).find({Party::opponent}, Topic::name)) {
        wanted_ = most_rows_held;
    }
    return {};
}

bool Table::keeps(RowCells cells) {
    if (conditions_.empty() || std::ranges::equal(cells, header.cells)) {
        return true;
    }
    bool kept = true;
    for (Condition& condition : conditions_) {
        // Cells that a spreadsheet merges are empty below their first row.
        const std::string_view cell = cell_at(cells, condition.column);
        if (!cell.empty() || !cells[0].empty()) {
            condition.held = std::ranges::count(condition.values, name_key(cell)) > 0;
        }
        kept &= condition.held;
    }
    filtered_out += kept ? 0 : 1;
    return kept;
}

Survey survey_of(std::span<const Table* const> tables) {
    std::vector<Cells> rows;
    for (const Table* table : tables) {
        for (const Row& row :
             std::span(table->rows).first(std::min(table->rows.size(), rows_surveyed))) {
            if (row.cells != table->header.cells) {
                rows.push_back(cells_of(row));
            }
        }
    }
    return Survey(cells_of(tables.front()->header), std::move(rows));
}

} // namespace kfactor::detail
