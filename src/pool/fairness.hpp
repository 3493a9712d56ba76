#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

// Even games among players whose ratings are given in falling order.
namespace kfactor::detail {

/// Of an odd number, the one without whom neighbours make the closest pairs.
std::optional<std::size_t> odd_one_out(std::span<const double> ratings);

/// Up to this many, every split is tried.
inline constexpr std::size_t most_split_exactly = 20;

/// For each player, whether they are in the first of two teams. The first is never the smaller.
std::vector<bool> fairest_split(std::span<const double> ratings, bool by_sum);

} // namespace kfactor::detail
