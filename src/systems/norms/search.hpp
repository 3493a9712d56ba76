#pragma once

#include "systems/norms/conditions.hpp"

namespace kfactor::detail::norms {

inline constexpr std::size_t most_rounds = 40;

/// The best way to make a norm with `count` of the games, by ignoring only those that may be
/// (1.4.1f); nothing if there is none. The games come back in their order.
std::optional<std::vector<Bout>> best_choice(std::span<const Bout> games, int count,
                                             const Rules& rules);

} // namespace kfactor::detail::norms
