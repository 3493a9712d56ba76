#pragma once

#include "kfactor/formats/document.hpp"

#include <algorithm>
#include <span>
#include <vector>

// A web page has many tables. Each is read on its own, or with those under the same header.
namespace kfactor::detail {

inline bool is_table_edge(const Row& row) {
    return row.cells.size() == 1 && row.cells[0] == table_edge;
}

inline bool is_web_page(std::span<const Row> rows) {
    return std::ranges::any_of(rows, is_table_edge);
}

/// The page's tables, with those that have one header joined, and without the text around them.
std::vector<Rows> tables_of_page(std::span<const Row> rows);

/// Leaves in the page what its games are read from, and says so if there was a choice.
void keep_table_of_games(Document& page);

} // namespace kfactor::detail
