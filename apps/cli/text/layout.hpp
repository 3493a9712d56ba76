#pragma once

#include <kfactor/report/display.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Text for a terminal. Whatever passes through here is cleared of control codes.
namespace kfactor::cli {

inline constexpr std::size_t line_width = 80;

/// The text wrapped to the line width, after `lead` on the first line and as many spaces below.
std::string paragraph(std::string_view text, std::string_view lead = "");

/// A paragraph in bold, if standard output is a terminal and NO_COLOR is not set.
std::string headline(std::string_view text);

class Table {
public:
    enum class Align : std::uint8_t {
        right,
        left,
        shrink, ///< Left, and cut short if the table would be too wide.
        note,   ///< Left, and moved to a line of its own if it does not fit. The last column.
    };
    struct Column {
        std::string heading;
        Align align = Align::right;
    };

    explicit Table(std::vector<Column> columns)
        : columns_(std::move(columns)), widest_(columns_.size()) {}

    void add(std::span<const std::string> cells);
    void add(std::initializer_list<std::string> cells) { add(std::span(cells)); }

    /// Columns that are empty in every row are left out.
    std::string render() const;

private:
    std::vector<std::size_t> widths() const;
    void add_line(std::string& text, std::span<const std::string_view> cells,
                  std::span<const std::size_t> widths) const;

    std::vector<Column> columns_;
    std::vector<std::size_t> widest_;
    std::string cells_; ///< Each ends in a tab, which no printable text holds.
};

} // namespace kfactor::cli
