#pragma once

#include "formats/cells.hpp"
#include "kfactor/model/tournament.hpp"

#include <span>

// What chess-results.com's player cards and crosstables have in common.
namespace kfactor::detail::chess_results {

/// The rating column: the international one if there are two.
struct RatingColumn {
    std::optional<std::size_t> index;
    bool national = false;
    bool international = false;
};

RatingColumn find_rating_column(std::span<const std::string> keys);

std::optional<std::size_t> find_name_column(std::span<const std::string> keys);

/// A header's cells. In a paste that has lost its tabs, these are its words.
Cells header_cells(const Row& row, bool pasted);

/// A row's cells. Where a paste has lost its tabs, they are rebuilt from the words by their shape.
std::vector<std::string> row_cells(const Row& row, bool pasted, const Cells& header);

/// The name, id and profile in a row of such cells.
Entrant read_entrant(std::span<const std::string> cells, std::span<const std::string> keys,
                     std::size_t name_column);

/// The title, date and speed, from the rows above the table.
Origin read_origin(std::span<const Row> above);

} // namespace kfactor::detail::chess_results
