#include "formats/files/sheet_cells.hpp"

#include "formats/files/limits.hpp"
#include "formats/files/signature.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t most_styles = 65'536;

/// 3 for "C7"; 0 if the cell does not say.
std::size_t column_in(std::string_view reference) {
    std::size_t column = 0;
    for (const char c : reference.substr(0, 4)) {
        column = is_letter(c) ? column * 26 + (lower(c) - 'a' + 1) : column;
    }
    return column;
}

} // namespace

Result<void> SheetCells::add_text(const XmlElement& element, std::string& text) {
    if (element.name == "t" && element.parent != "rPh") { // which holds the pronunciation
        text += unescaped_cell(element.text);
    }
    return sheets_.within_limits(text.size() <= largest_document);
}

Result<void> SheetCells::string_element(const XmlElement& element) {
    if (element.name != "si") {
        return add_text(element, strings_);
    }
    string_starts_.push_back(static_cast<std::uint32_t>(strings_.size()));
    return sheets_.within_limits(string_starts_.size() <= most_document_cells);
}

Result<void> SheetCells::style_element(const XmlElement& element) {
    const std::uint32_t format = whole_number_in(element.attribute("numFmtId"));
    if (element.name == "numFmt" && element.parent == "numFmts") {
        own_formats_[format] = kind_of_code(element.attribute("formatCode"));
    } else if (element.name == "xf" && element.parent == "cellXfs") {
        format_of_style_.push_back(format);
    }
    return sheets_.within_limits(own_formats_.size() <= most_styles &&
                                 format_of_style_.size() <= most_styles);
}

Result<void> SheetCells::sheet_element(const XmlElement& element) {
    if (element.name == "c" && element.parent == "row") {
        return end_cell(element);
    }
    if (element.name == "row" && element.parent == "sheetData") {
        return end_row(element);
    }
    if (element.parent == "c" && element.name == "v" && stored_.empty()) {
        stored_ = unescaped_cell(element.text);
    }
    has_formula_ = has_formula_ || (element.parent == "c" && element.name == "f");
    return add_text(element, stored_);
}

Result<std::string> SheetCells::value_of(const XmlElement& cell) {
    std::string stored = std::exchange(stored_, {});
    const std::string_view type = cell.attribute("t");
    if (std::exchange(has_formula_, false) && stored.empty() && type != "str") {
        sheets_.add_uncalculated();
    }
    if (stored.empty()) {
        return stored;
    }
    if (type == "s") {
        const std::size_t index = whole_number_in(trim(stored));
        if (!all_digits(trim(stored)) || index >= string_starts_.size() - 1) {
            return std::unexpected(damaged_file(sheets_.name(), "a cell's text is missing"));
        }
        return strings_.substr(string_starts_[index],
                               string_starts_[index + 1] - string_starts_[index]);
    }
    if (type == "b") {
        return one_of(stored, {"1", "true"}) ? "TRUE" : "FALSE";
    }
    if (!type.empty() && type != "n") {
        return stored;
    }
    const std::size_t style = whole_number_in(cell.attribute("s"));
    const std::size_t format = style < format_of_style_.size() ? format_of_style_[style] : 0;
    const auto own = own_formats_.find(format);
    return number_text(trim(stored),
                       own == own_formats_.end() ? kind_of_built_in(format) : own->second,
                       from_1904_);
}

Result<void> SheetCells::end_cell(const XmlElement& cell) {
    const std::size_t stated = column_in(cell.attribute("r"));
    column_ = stated > 0 ? stated : column_ + 1;
    KFACTOR_TRY(std::string value, value_of(cell));
    return sheets_.put(column_, std::move(value));
}

Result<void> SheetCells::end_row(const XmlElement& row) {
    const std::size_t stated = whole_number_in(row.attribute("r"));
    line_ = stated > 0 ? stated : line_ + 1;
    column_ = 0;
    return sheets_.end_row(line_);
}

void SheetCells::end_sheet(std::string_view title, bool hidden) {
    line_ = 0;
    stored_.clear();
    sheets_.end_sheet(title, hidden);
}

} // namespace kfactor::detail
