#pragma once

#include "kfactor/model/game.hpp"

#include <string_view>

namespace kfactor::detail {

/// The speed that a text names, in an event's title for instance; none if it names two.
std::optional<Speed> speed_named_in(std::string_view text);

/// "40/5400+30:1800+30", in seconds: periods divided by colons, each with perhaps a count of moves.
std::optional<Timing> parse_periods(std::string_view text);

/// Reads a time control in seconds, as PGN and TRF26 write it ("40/5400+30:1800+30"), or in prose
/// ("15 minutes plus 10 sec"). What cannot be read stays unknown.
Timing read_time_control(std::string_view text);

/// The time control if it is known, and otherwise the speed that the title names.
Timing timing_from(std::string_view time_control, std::string_view title);

} // namespace kfactor::detail
