#pragma once

#include <kfactor/formats/document.hpp>

namespace kfactor::cli {

inline constexpr std::size_t largest_html = std::size_t{16} << 20;

/// A row for each row of a table, and for each line of text outside tables.
Rows html_rows(const std::string& name, const std::string& html);

} // namespace kfactor::cli
