#pragma once

#include "formats/files/sheets.hpp"
#include "formats/files/workbook.hpp"

#include <cstddef>
#include <set>
#include <string>

namespace kfactor::detail {

/// Makes rows of the sheets in the content.xml of an .ods workbook.
class OpenDocumentCells {
public:
    explicit OpenDocumentCells(SheetBuilder& sheets) : sheets_(sheets) {}

    Result<void> element(const XmlElement& element);

    /// Not so in a text or a presentation.
    bool is_spreadsheet() const { return is_spreadsheet_; }

private:
    Result<void> add_text(const XmlElement& element);
    Result<void> end_cell(const XmlElement& cell);

    SheetBuilder& sheets_;
    bool is_spreadsheet_ = false;
    bool style_hides_ = false; ///< Of the open style.
    std::set<std::string, std::less<>> hiding_styles_;

    std::string paragraph_;
    std::string shown_; ///< The open cell's paragraphs.
    std::size_t paragraphs_ = 0;
    std::size_t column_ = 0;
    std::size_t line_ = 0;
};

} // namespace kfactor::detail
