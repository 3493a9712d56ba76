#pragma once

#include "formats/crosstables/grid.hpp"
#include "kfactor/model/error.hpp"

#include <span>
#include <vector>

// A grid's games, and the checks that refuse it if they are probably misread.
namespace kfactor::detail::crosstable {

/// A line for each row, with its number and its games. Only columns before `name_column` can hold
/// the numbers.
Result<std::vector<ChartLine>> read_lines(const Grid& grid, std::size_t name_column,
                                          Origin& origin);

/// Compares each line's results with its cell in the column of points.
Result<void> check_points(const Grid& grid, std::span<const ChartLine> lines, std::size_t column,
                          Findings& findings);

} // namespace kfactor::detail::crosstable
