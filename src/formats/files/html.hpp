#pragma once

#include "kfactor/formats/document.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

// A front end parses a web page, and the library finds its rows.
namespace kfactor::detail {

inline constexpr std::size_t largest_html = std::size_t{16} << 20;

/// A parser's tree need not be passed on below the first node that is deeper.
inline constexpr std::size_t deepest_html = 1000;

/// Fails if the page's tree would take too much memory or time. Call it before an HTML parser.
Result<void> check_html(std::string name, std::string_view html);

/// The error for a tree that is too deep or too large all the same.
Error tangled_html(std::string name);

/// An element or a text. A tree is a list of them, each before its children.
struct HtmlNode {
    std::size_t depth = 0;
    std::size_t line = 0; ///< If none has one, the rows are counted instead.
    std::string tag;      ///< In lower case; empty for a text.
    std::string text;     ///< Of an element, its colspan.
};

/// A row for each row of a table, and for each line of text outside tables, and a `table_edge`
/// on either side of each table.
Result<Rows> html_rows(std::string name, std::span<const HtmlNode> nodes);

} // namespace kfactor::detail
