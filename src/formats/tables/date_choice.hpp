#pragma once

#include "formats/tables/meanings.hpp"

#include <optional>
#include <string>

// Which column dates the games. To miss it is to rate them in the wrong order.
namespace kfactor::detail {

Share share_of_dates(const Survey& survey, std::size_t column);

/// The sentence for a column with too few of them.
std::string doubt_of_dates(const Share& dates, std::string_view column);

/// The surest of those that are headed so and hold dates, or are still empty.
std::optional<std::size_t> date_column(const Survey& survey, const Meanings& meanings);

/// If there is none, looks for one by the values. Returns the reason if it has to guess.
std::string infer_date_column(const Survey& survey, Meanings& meanings, const ReadOptions& options);

/// The one order under which all of the column's dates exist, if there is just one.
std::optional<DateOrder> order_of_dates(const Survey& survey, std::size_t column);

/// Of the orders, the one under which the dates lie closest together.
DateOrder likeliest_order(const Survey& survey, std::size_t column,
                          std::span<const DateOrder> orders);

} // namespace kfactor::detail
