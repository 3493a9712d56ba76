#pragma once

#include "formats/files/cell_values.hpp"
#include "formats/files/workbook.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// Makes rows of a workbook's sheets, with the help of its shared strings and styles.
class SheetCells {
public:
    explicit SheetCells(std::string name) : name_(std::move(name)) {}

    void count_days_from_1904() { from_1904_ = true; }

    Result<void> string_element(const XmlElement& element);
    Result<void> style_element(const XmlElement& element);
    Result<void> sheet_element(const XmlElement& element);

    /// Ends a sheet.
    Rows take_rows();

    /// The formulas without a saved result since the last call.
    std::size_t take_uncalculated() { return std::exchange(uncalculated_, 0); }

private:
    Result<void> add_text(const XmlElement& element, std::string& text);
    Result<std::string> value_of(const XmlElement& cell);
    Result<void> end_cell(const XmlElement& cell);
    Result<void> end_row(const XmlElement& row);
    Result<void> within_limits(bool within) const;

    std::string name_;
    bool from_1904_ = false;
    std::string strings_; ///< The shared strings, one after the other.
    std::vector<std::uint32_t> string_starts_{0};
    std::map<std::size_t, NumberKind> own_formats_;
    std::vector<std::uint32_t> format_of_style_;

    std::string stored_; ///< The open cell's value.
    bool has_formula_ = false;
    std::size_t column_ = 0;
    std::size_t line_ = 0;
    std::vector<std::string> cells_;
    Rows rows_;
    std::size_t uncalculated_ = 0;

    std::size_t all_cells_ = 0;
    std::size_t filled_cells_ = 0;
    std::size_t text_size_ = 0;
};

} // namespace kfactor::detail
