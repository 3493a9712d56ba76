#include "formats/cells.hpp"

#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace kfactor::detail {

Cells cells_of(const Row& row) {
    Cells cells(row.cells.size());
    std::ranges::transform(row.cells, cells.begin(), trim);
    return cells;
}

Cells words_of(const Row& row) {
    Cells all;
    for (const std::string& cell : row.cells) {
        std::ranges::copy(words(cell), std::back_inserter(all));
    }
    return all;
}

std::string text_of(const Row& row) {
    return fmt::to_string(fmt::join(words_of(row), " "));
}

bool is_filler(std::span<const std::string_view> cells) {
    const auto is_rule = [](std::string_view cell) {
        return std::ranges::all_of(
            cell, [](char c) { return c == '-' || c == '=' || c == '_' || c == ':' || c == ' '; });
    };
    return std::ranges::all_of(cells, is_rule) ||
           (cells[0].starts_with('#') &&
            std::ranges::all_of(cells.subspan(1), &std::string_view::empty));
}

std::string heading_key(std::string_view heading) {
    std::string key = lower(replace_all(heading.substr(0, 80), "\u00A0", ""));
    std::erase_if(key, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); });
    return key;
}

std::vector<std::string> heading_keys(std::span<const std::string_view> cells) {
    std::vector<std::string> keys(cells.size());
    std::ranges::transform(cells, keys.begin(), heading_key);
    return keys;
}

bool is_word_for_nothing(std::string_view cell) {
    return one_of(cell, {"-", "–", "—", "?", "NA", "N/A", "n/a", "NaN", "nan", "null", "NULL",
                         "None", "none"});
}

bool is_error_cell(std::string_view cell) {
    // The words are translated, but only that for #N/A goes without a closing mark.
    const auto in_capitals = [&] {
        return std::ranges::none_of(cell, [](char c) { return c >= 'a' && c <= 'z'; });
    };
    return cell.size() > 2 && cell[0] == '#' &&
           (((cell.back() == '!' || cell.back() == '?') && in_capitals()) ||
            one_of(cell, {"#N/A", "#NV", "#N/D", "#N/B", "#Н/Д", "#GETTING_DATA"}));
}

std::optional<std::string> excess_cells(std::span<const std::string_view> cells,
                                        std::size_t width) {
    for (std::size_t index = width; index < cells.size(); ++index) {
        if (!cells[index].empty()) {
            return fmt::format(
                "{} lies beyond the last heading. A cell that holds the separator needs quotes.",
                quote(cells[index]));
        }
    }
    return std::nullopt;
}

} // namespace kfactor::detail
