#pragma once

#include "formats/crosstables/wall_chart.hpp"

#include <optional>
#include <string_view>
#include <vector>

// The notation in the cells of a chess-results.com crosstable.
namespace kfactor::detail::crosstable {

/// A round of a Swiss: "54b1", "12w½", "12w+", "13b" before its result, "-½" for a bye. The entry's
/// round is left at 0.
std::optional<ChartEntry> parse_round(std::string_view cell);

/// The meetings of two players in a round robin: "1", "+", or "1 ½" and "1½" for two games.
std::optional<std::vector<OwnResult>> parse_meetings(std::string_view cell);

/// Whether the cell marks the diagonal of a round robin.
bool is_diagonal(std::string_view cell);

} // namespace kfactor::detail::crosstable
