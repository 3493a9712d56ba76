#pragma once

#include "kfactor/report/text.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace kfactor::detail {

inline constexpr std::size_t line_width = 80;

struct Prefix {
    std::size_t bytes = 0;
    std::size_t width = 0;
};

/// The longest start of the text that fits in `most` columns of a terminal.
Prefix fitting(std::string_view text, std::size_t most, const TextStyle& style);

std::size_t width_of(std::string_view text, const TextStyle& style);

void draw_table(std::string& text, const view::Table& table, const TextStyle& style);

/// The chart's first series in four lines of blocks; nothing for fewer than three points.
std::string drawn_chart(const view::Chart& chart);

} // namespace kfactor::detail
