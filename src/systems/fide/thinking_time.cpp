#include "systems/fide/thinking_time.hpp"

namespace kfactor::detail::fide {

int minutes_needed(double rating, Date first_day) {
    const int lowered = first_day.year < 2022 ? 200 : 0;
    if (rating >= 2400 - lowered) {
        return 120;
    }
    return rating >= 1800 - lowered ? 90 : 60;
}

std::optional<double> too_few_minutes(const Timing& timing, int needed) {
    const double minutes = timing.minutes();
    return minutes > 0 && minutes < needed && !timing.partly_read ? std::optional(minutes)
                                                                  : std::nullopt;
}

std::string exception_for(const Timing& timing, Date first_day) {
    constexpr Timing fastest_approved{.base = 45 * 60, .increment = 30};
    return first_day.year >= 2026 && timing.minutes() >= fastest_approved.minutes()
               ? " From 2026, 45+30 counts only in major events that FIDE has approved."
               : "";
}

} // namespace kfactor::detail::fide
