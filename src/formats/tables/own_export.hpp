#pragma once

#include "formats/readers.hpp"

#include <array>
#include <string>
#include <vector>

// The log that the page keeps, as a table.
namespace kfactor::detail::own_log {

inline constexpr std::size_t columns_in_version_1 = 12;

/// The columns as the page stores and exports them; version 1 of the format had only the first.
inline constexpr std::array<std::string_view, 19> exported_columns{"date",
                                                                   "event",
                                                                   "period",
                                                                   "speed",
                                                                   "rating",
                                                                   "k",
                                                                   "round",
                                                                   "colour",
                                                                   "opponent",
                                                                   "opponent_rating",
                                                                   "opponent_rd",
                                                                   "result",
                                                                   "event_id",
                                                                   "system",
                                                                   "last_day",
                                                                   "birth_year",
                                                                   "settings",
                                                                   "opponent_title",
                                                                   "opponent_federation"};

/// Whether the document has every column of version 1 of the page's export.
bool is_export(const Document& document);

/// The rows of such an export, in the order of `exported_columns`. A backup must come back whole,
/// so a cell that cannot be read stays as it is. Only dates are respelt, for spreadsheets change
/// them.
Result<std::vector<std::vector<std::string>>> exported_rows(const Document& document,
                                                            const ReadOptions& options);

} // namespace kfactor::detail::own_log
