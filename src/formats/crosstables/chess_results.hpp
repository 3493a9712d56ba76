#pragma once

#include "formats/cells.hpp"
#include "formats/tables/vocabulary.hpp"
#include "kfactor/model/tournament.hpp"

#include <span>

// What chess-results.com's player cards and crosstables have in common.
namespace kfactor::detail::chess_results {

/// A header's cells. In a paste that has lost its tabs, these are its words.
Cells header_cells(const Row& row, bool pasted);

/// A row's cells. Where a paste has lost its tabs, they are rebuilt from the words by their shape.
std::vector<std::string> row_cells(const Row& row, bool pasted, std::span<const Heading> headings);

/// The title, date and speed, from the rows above the table.
Origin read_origin(std::span<const Row> above, std::optional<DateOrder> date_order);

} // namespace kfactor::detail::chess_results
