#include "formats/files/sheet_cells.hpp"

#include "formats/files/limits.hpp"
#include "formats/files/signature.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <charconv>

namespace kfactor::detail {
namespace {

constexpr std::size_t most_sheet_columns = 16'384;
constexpr std::size_t most_styles = 65'536;

/// 0 if the text is no whole number.
std::uint32_t whole_number_in(std::string_view text) {
    std::uint32_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// 3 for "C7"; 0 if the cell does not say.
std::size_t column_in(std::string_view reference) {
    std::size_t column = 0;
    for (const char c : reference.substr(0, 4)) {
        column = is_letter(c) ? column * 26 + (lower(c) - 'a' + 1) : column;
    }
    return column;
}

} // namespace

Result<void> SheetCells::within_limits(bool within) const {
    return within ? Result<void>() : std::unexpected(WorkbookReader::too_large(name_));
}

Result<void> SheetCells::add_text(const XmlElement& element, std::string& text) {
    if (element.name == "t" && element.parent != "rPh") { // which holds the pronunciation
        text += unescaped_cell(element.text);
    }
    return within_limits(text.size() <= largest_document);
}

Result<void> SheetCells::string_element(const XmlElement& element) {
    if (element.name != "si") {
        return add_text(element, strings_);
    }
    string_starts_.push_back(static_cast<std::uint32_t>(strings_.size()));
    return within_limits(string_starts_.size() <= most_document_cells);
}

Result<void> SheetCells::style_element(const XmlElement& element) {
    const std::uint32_t format = whole_number_in(element.attribute("numFmtId"));
    if (element.name == "numFmt" && element.parent == "numFmts") {
        own_formats_[format] = kind_of_code(element.attribute("formatCode"));
    } else if (element.name == "xf" && element.parent == "cellXfs") {
        format_of_style_.push_back(format);
    }
    return within_limits(own_formats_.size() <= most_styles &&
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
        ++uncalculated_;
    }
    if (stored.empty()) {
        return stored;
    }
    if (type == "s") {
        const std::size_t index = whole_number_in(trim(stored));
        if (!all_digits(trim(stored)) || index >= string_starts_.size() - 1) {
            return std::unexpected(damaged_file(name_, "a cell's text is missing"));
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
    if (column_ > most_sheet_columns) {
        return std::unexpected(damaged_file(name_, "a cell lies outside its sheet"));
    }
    KFACTOR_TRY(std::string value, value_of(cell));
    if (value.empty()) {
        return {};
    }
    const std::size_t width = std::max(column_, cells_.size());
    all_cells_ += width - cells_.size();
    ++filled_cells_;
    text_size_ += value.size();
    // Each empty cell left of a filled one takes memory, and none of the file.
    const bool sparse = all_cells_ > most_document_cells / 10 && all_cells_ > 10 * filled_cells_;
    KFACTOR_CHECK(within_limits(!sparse && all_cells_ <= most_document_cells &&
                                text_size_ <= largest_document));
    cells_.resize(width);
    cells_[column_ - 1] = std::move(value);
    return {};
}

Result<void> SheetCells::end_row(const XmlElement& row) {
    const std::size_t stated = whole_number_in(row.attribute("r"));
    line_ = stated > 0 ? stated : line_ + 1;
    column_ = 0;
    if (!cells_.empty()) {
        cells_.shrink_to_fit();
        rows_.push_back({line_, std::exchange(cells_, {})});
    }
    return within_limits(rows_.size() <= most_document_rows);
}

Rows SheetCells::take_rows() {
    line_ = 0;
    stored_.clear();
    return std::exchange(rows_, {});
}

} // namespace kfactor::detail
