#pragma once

#include "formats/files/cell_values.hpp"
#include "formats/files/sheets.hpp"
#include "formats/files/workbook.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail {

/// Makes rows of an .xlsx workbook's sheets, with the help of its shared strings and styles.
class SheetCells {
public:
    explicit SheetCells(SheetBuilder& sheets) : sheets_(sheets) {}

    void count_days_from_1904() { from_1904_ = true; }

    Result<void> string_element(const XmlElement& element);
    Result<void> style_element(const XmlElement& element);
    Result<void> sheet_element(const XmlElement& element);

    void end_sheet(std::string_view title, bool hidden);

private:
    Result<void> add_text(const XmlElement& element, std::string& text);
    Result<std::string> value_of(const XmlElement& cell);
    Result<void> end_cell(const XmlElement& cell);
    Result<void> end_row(const XmlElement& row);

    SheetBuilder& sheets_;
    bool from_1904_ = false;
    std::string strings_; ///< The shared strings, one after the other.
    std::vector<std::uint32_t> string_starts_{0};
    std::map<std::size_t, NumberKind> own_formats_;
    std::vector<std::uint32_t> format_of_style_;

    std::string stored_; ///< The open cell's value.
    bool has_formula_ = false;
    std::size_t column_ = 0;
    std::size_t line_ = 0;
};

} // namespace kfactor::detail
