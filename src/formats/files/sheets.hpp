#pragma once

#include "kfactor/formats/document.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

// What all kinds of workbook share.
namespace kfactor::detail {

struct Sheet {
    Document table;
    std::string title; ///< As a message shows it.
    bool hidden = false;
};

/// The sheet that is likeliest to hold the games, with notes on any other that does.
Document chosen_sheet(std::string name, std::vector<Sheet> sheets);

inline constexpr std::size_t most_sheet_columns = 16'384;

/// Gathers the cells of a workbook's sheets, within the limits. Columns and lines count from 1.
class SheetBuilder {
public:
    explicit SheetBuilder(std::string name) : name_(std::move(name)) {}

    /// Fills a cell of the open row.
    Result<void> put(std::size_t column, std::string value);

    /// Ends the row, which stands so many `times` from that line on.
    Result<void> end_row(std::size_t line, std::size_t times = 1);

    /// Counts a formula that has no saved result.
    void add_uncalculated() { ++uncalculated_; }

    /// Keeps the rows so far as a sheet, if there are any.
    void end_sheet(std::string_view title, bool hidden);

    /// Forgets the rows so far.
    void drop_sheet();

    /// The hidden ones last.
    std::vector<Sheet> take_sheets();

    const std::string& name() const { return name_; }

    /// The error for a workbook past a limit, unless it is `within`.
    Result<void> within_limits(bool within) const;

private:
    Result<void> check_size() const;

    std::string name_;
    std::vector<std::string> cells_;
    Rows rows_;
    std::size_t uncalculated_ = 0;
    std::vector<Sheet> sheets_;

    std::size_t all_cells_ = 0;
    std::size_t filled_cells_ = 0;
    std::size_t text_size_ = 0;
};

} // namespace kfactor::detail
