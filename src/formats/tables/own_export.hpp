#pragma once

#include "formats/readers.hpp"

#include <array>
#include <string>
#include <vector>

// The log that the page keeps, as a table.
namespace kfactor::detail::own_log {

inline constexpr std::size_t columns_in_version_1 = 12;

// clang-format off
/// The columns as the page exports them. Each version of the format has added some at the end.
inline constexpr std::array<std::string_view, 25> exported_columns{
    "date", "event", "period", "speed", "rating", "k", "round", "colour", "opponent",
    "opponent_rating", "opponent_rd", "result",
    "event_id", "system", "last_day", "birth_year", "settings", "opponent_title",
    "opponent_federation",
    "player", "variant", "game_id", "rating_diff", "rated", "opening"};
// clang-format on

/// A game's cells, in the order of those columns.
using Entry = std::array<std::string, exported_columns.size()>;

/// Among an event's settings: its ratings are as a site or a log showed them.
inline constexpr std::string_view followed = "followed";

/// Whether the document has every column of version 1 of the page's export.
bool is_export(const Document& document);

/// The rows of such an export. A backup must come back whole,
/// so a cell that cannot be read stays as it is. Only dates are respelt, for spreadsheets change
/// them.
Result<std::vector<Entry>> exported_rows(const Document& document, const ReadOptions& options);

} // namespace kfactor::detail::own_log
