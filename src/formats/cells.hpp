#pragma once

#include "kfactor/formats/document.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Looking at rows of cells.
namespace kfactor::detail {

using Cells = std::vector<std::string_view>;

/// How far down a table's header is looked for: below titles, or a web page's menus.
inline constexpr std::size_t deepest_header = 500;

/// The rows in which to look for it.
inline std::span<const Row> first_rows(const Document& document) {
    return std::span(document.rows).first(std::min(document.rows.size(), deepest_header));
}

/// The row's cells, trimmed.
Cells cells_of(const Row& row);

/// The words of all its cells.
Cells words_of(const Row& row);

/// Its words with a space between them.
std::string text_of(const Row& row);

/// The cell at `index`, or nothing if the row is too short.
inline std::string_view cell_at(std::span<const std::string_view> cells, std::size_t index) {
    return index < cells.size() ? cells[index] : std::string_view();
}

/// Whether the row is empty, a rule of dashes, or a comment after "#".
bool is_filler(std::span<const std::string_view> cells);

/// A heading in lower case, with only its letters and digits: "White Elo" is "whiteelo".
std::string heading_key(std::string_view heading);

std::vector<std::string> heading_keys(std::span<const std::string_view> cells);

/// As programs write it: "-", "NA", "null".
bool is_word_for_nothing(std::string_view cell);

/// Whether the cell is empty, or says so.
inline bool is_blank(std::string_view cell) {
    return cell.empty() || (cell.size() <= 4 && !is_digit(cell[0]) && is_word_for_nothing(cell));
}

/// The one cell of a row that stands for a line of JSON Lines that is no object.
inline constexpr std::string_view broken_json_line = "{not JSON}";

/// Whether the cell is a failed formula, such as "#N/A" or "#REF!".
bool is_error_cell(std::string_view cell);

/// Without the apostrophe that keeps a spreadsheet from running text as a formula.
inline std::string_view unguarded(std::string_view cell) {
    if (cell.size() > 1 && cell[0] == '\'' &&
        (cell[1] == '=' || cell[1] == '+' || cell[1] == '-' || cell[1] == '@')) {
        cell.remove_prefix(1);
    }
    return cell;
}

/// A message if the row has text beyond the `width` of its header, as an unquoted separator makes.
std::optional<std::string> excess_cells(std::span<const std::string_view> cells, std::size_t width);

} // namespace kfactor::detail
