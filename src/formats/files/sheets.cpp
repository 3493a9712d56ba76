#include "formats/files/sheets.hpp"

#include "formats/files/limits.hpp"
#include "formats/files/signature.hpp"
#include "formats/files/workbook.hpp"
#include "formats/readers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {

Document chosen_sheet(std::string name, std::vector<Sheet> sheets) {
    if (sheets.empty()) {
        return {.name = std::move(name)};
    }
    // Whether it is visible and can be read, then how surely it holds games.
    std::vector<std::pair<bool, Promise>> merits;
    for (const Sheet& sheet : sheets) {
        const Promise promise = sheets.size() > 1 ? promise_of(sheet.table) : Promise::none;
        merits.emplace_back(!sheet.hidden && promise >= Promise::structure, promise);
    }
    const std::size_t chosen = std::ranges::max_element(merits) - merits.begin();
    Notes& notes = sheets[chosen].table.notes;
    if (sheets[chosen].hidden) {
        notes.warn_maker("The games are read from the hidden sheet " + sheets[chosen].title + ".");
    }
    for (std::size_t other = 0; other < sheets.size(); ++other) {
        const Promise promise = merits[other].second;
        if (other == chosen || promise < std::min(merits[chosen].second, Promise::structure) ||
            promise == Promise::none) {
            continue;
        }
        if (sheets[other].hidden) {
            notes.tell_maker("The hidden sheet " + sheets[other].title + " is not read.");
        } else {
            notes.warn_maker("Sheet " + sheets[other].title +
                             " holds games too, and is not read. Save it as a file of its own.");
        }
    }
    return std::move(sheets[chosen].table);
}

Result<void> SheetBuilder::within_limits(bool within) const {
    return within ? Result<void>() : std::unexpected(WorkbookReader::too_large(name_));
}

Result<void> SheetBuilder::check_size() const {
    // Each empty cell left of a filled one takes memory, and none of the file.
    const bool sparse = all_cells_ > most_document_cells / 10 && all_cells_ > 10 * filled_cells_;
    return within_limits(!sparse && all_cells_ <= most_document_cells &&
                         text_size_ <= largest_document);
}

Result<void> SheetBuilder::put(std::size_t column, std::string value) {
    if (value.empty()) {
        return {};
    }
    if (column > most_sheet_columns) {
        return std::unexpected(damaged_file(name_, "a cell lies outside its sheet"));
    }
    const std::size_t width = std::max(column, cells_.size());
    all_cells_ += width - cells_.size();
    ++filled_cells_;
    text_size_ += value.size();
    KFACTOR_CHECK(check_size());
    cells_.resize(width);
    cells_[column - 1] = std::move(value);
    return {};
}

Result<void> SheetBuilder::end_row(std::size_t line, std::size_t times) {
    if (cells_.empty()) {
        return {};
    }
    KFACTOR_CHECK(within_limits(times <= most_document_rows - rows_.size()));
    for (; times > 1; --times) {
        for (const std::string& cell : cells_) {
            filled_cells_ += cell.empty() ? 0 : 1;
            text_size_ += cell.size();
        }
        all_cells_ += cells_.size();
        KFACTOR_CHECK(check_size());
        rows_.push_back({line++, cells_});
    }
    cells_.shrink_to_fit();
    rows_.push_back({line, std::exchange(cells_, {})});
    return {};
}

void SheetBuilder::end_sheet(std::string_view title, bool hidden) {
    Document table{.name = name_, .rows = std::move(rows_)};
    if (uncalculated_ > 0) {
        table.notes.warn_maker(
            fmt::format("The workbook has no saved result for {}, read as empty. "
                        "Open it in a spreadsheet, and save it.",
                        count_of(uncalculated_, "formula")));
    }
    if (!table.rows.empty()) {
        sheets_.push_back({std::move(table), quote(title), hidden});
    }
    drop_sheet();
}

void SheetBuilder::drop_sheet() {
    rows_.clear();
    uncalculated_ = 0;
}

std::vector<Sheet> SheetBuilder::take_sheets() {
    std::ranges::stable_partition(sheets_, [](const Sheet& sheet) { return !sheet.hidden; });
    return std::move(sheets_);
}

} // namespace kfactor::detail
