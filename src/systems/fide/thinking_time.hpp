#pragma once

#include "kfactor/model/game.hpp"

#include <optional>
#include <string>

// How slow a game must be to count as standard chess (B.02 1.1) or toward a norm (B.01 1.1).
namespace kfactor::detail::fide {

inline constexpr int minutes_for_a_norm = 120;

/// For a game whose higher rating is `rating`, in an event that began on `first_day`.
int minutes_needed(double rating, Date first_day);

/// Each player's minutes for 60 moves, if the time control is known and gives fewer than `needed`.
std::optional<double> too_few_minutes(const Timing& timing, int needed);

/// A sentence on the events that FIDE lets play faster, if this could be one; otherwise empty.
std::string exception_for(const Timing& timing, Date first_day);

} // namespace kfactor::detail::fide
