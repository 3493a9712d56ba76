#pragma once

#include "formats/readers.hpp"
#include "formats/tables/meanings.hpp"
#include "formats/tables/reading.hpp"

#include <optional>

// A pairing program's list of games has the same headings twice, once for each side. That tells its
// columns in any language.
namespace kfactor::detail {

/// Gives meanings to its names, ratings and result. Returns the column of the second side's start
/// number or points, if there is one.
std::optional<std::size_t> infer_pairing_list(const Survey& survey, Meanings& meanings,
                                              const ReadOptions& options);

/// Whether a row of such a list has a lone score, beside a word in place of an opponent.
bool is_unpaired(const Reading& reading, RowCells cells);

} // namespace kfactor::detail
