#pragma once

#include "formats/cells.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <utility>

// Where the columns of a player's own log are.
namespace kfactor::detail::own_log {

using Column = std::optional<std::size_t>;

struct Layout {
    std::size_t row = 0;
    std::size_t width = 0;
    Column opponent_rating, result, date, event, period, rating, k, speed, colour, opponent,
        opponent_rd, round, player, event_id, system, last_day, birth_year, settings,
        opponent_title, opponent_federation;
};

inline constexpr std::size_t columns_in_version_1 = 12;

/// The columns as the page stores and exports them; version 1 of the format had only the first.
inline constexpr std::array<std::pair<std::string_view, Column Layout::*>, 19> exported_columns{{
    {"date", &Layout::date},
    {"event", &Layout::event},
    {"period", &Layout::period},
    {"speed", &Layout::speed},
    {"rating", &Layout::rating},
    {"k", &Layout::k},
    {"round", &Layout::round},
    {"colour", &Layout::colour},
    {"opponent", &Layout::opponent},
    {"opponent_rating", &Layout::opponent_rating},
    {"opponent_rd", &Layout::opponent_rd},
    {"result", &Layout::result},
    {"event_id", &Layout::event_id},
    {"system", &Layout::system},
    {"last_day", &Layout::last_day},
    {"birth_year", &Layout::birth_year},
    {"settings", &Layout::settings},
    {"opponent_title", &Layout::opponent_title},
    {"opponent_federation", &Layout::opponent_federation},
}};

/// The layout of which these cells are the header, if they are one.
std::optional<Layout> layout_of(const Cells& cells);

std::optional<Layout> find_layout(const Document& document);

/// The text of a row's cell; empty if there is no such column.
std::string_view under(const Cells& cells, Column column);

} // namespace kfactor::detail::own_log
