#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <tuple>

namespace kfactor {

/// A calendar date. A part that is unknown is 0, and so sorts first.
struct Date {
    int year = 0;
    int month = 0;
    int day = 0;

    auto operator<=>(const Date&) const = default;
    bool known() const { return year != 0; }
};

/// A day and a time as they were written; midnight where no time is known.
struct Moment {
    Date date;
    int second = 0;
    int round = 0; ///< Higher for a later round; 0 if none is known.
    int zone = 0;  ///< Minutes ahead of UTC.

    bool operator==(const Moment&) const = default;
};

/// The same instant on the clock of another zone.
Moment in_zone(Moment moment, int zone);

/// By the instant, then by the round.
inline std::weak_ordering operator<=>(const Moment& one, const Moment& other) {
    const auto by_clock = [](const Moment& first, const Moment& second) {
        return std::tie(first.date, first.second, first.round) <=>
               std::tie(second.date, second.second, second.round);
    };
    return one.zone == other.zone ? by_clock(one, other)
                                  : by_clock(in_zone(one, 0), in_zone(other, 0));
}

/// The order of the parts in a date such as 01/02/03.
enum class DateOrder : std::uint8_t { ymd, dmy, mdy };

/// Whether all parts are known and the calendar has that day.
bool exists(Date date);

/// Days since 1970-01-01. An unknown month or day counts as the first.
int day_number(Date date);
Date date_from_day_number(int days);

/// Days from one moment to another, with their fraction.
double days_between(Moment from, Moment to);

/// The first day of the month that lies `months` after that of `date`.
Date months_after(Date date, int months);

/// "2026-03-14"; "2026-03" or "2026" where parts are unknown; empty for no date.
std::string to_string(Date date);

/// "2026-03-14T09:30:00Z", "2026-03-14T19:00:00-08:00", or the date alone where no time is known.
std::string to_string(Moment moment);

} // namespace kfactor
