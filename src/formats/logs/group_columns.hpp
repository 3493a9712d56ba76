#pragma once

#include "formats/logs/roles.hpp"

// Which columns of a log hold more than two players.
namespace kfactor::detail {

/// The columns of games between any number of sides, if the header has them.
std::optional<LogColumns> field_columns_in(std::span<const std::string_view> header);

/// Gives each of the two sides the columns of its further players.
void choose_partners(const Sample& sample, const Headings& headings, Roles& roles);

} // namespace kfactor::detail
