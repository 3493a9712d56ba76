#pragma once

#include "formats/crosstables/notation.hpp"
#include "kfactor/formats/document.hpp"

#include <optional>
#include <string>
#include <vector>

// Finds a crosstable among a page's rows, by the shape of its cells. So neither the program that
// wrote it nor its language matters.
namespace kfactor::detail::crosstable {

struct PlayerRow {
    std::size_t line = 0;
    std::vector<std::string> cells; ///< The first is the number or rank, or empty.
    std::vector<std::string> games; ///< A cell for each round, or each opponent.
    bool slid = false;              ///< Empty cells may have vanished from it.
    bool is_one_text = false;       ///< Its cells were cut from a line without tabs.
};

struct Grid {
    std::size_t header_row = 0;
    std::size_t end_row = 0; ///< Where the next section's table may begin.
    std::vector<std::string> header;
    std::vector<std::size_t> game_columns;
    Order order = Order::round_robin;
    std::vector<PlayerRow> rows;
};

bool has_grid(const Document& document);

/// The first table from the row with the index `from` on.
Result<std::optional<Grid>> find_grid(const Document& document, std::size_t from);

} // namespace kfactor::detail::crosstable
