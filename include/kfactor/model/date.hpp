#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace kfactor {

/// A calendar date. A part that is unknown is 0, and so sorts first.
struct Date {
    int year = 0;
    int month = 0;
    int day = 0;

    auto operator<=>(const Date&) const = default;
    bool known() const { return year != 0; }
};

/// A date and a time of day in UTC; midnight where no time is known.
struct Moment {
    Date date;
    int second = 0;
    int round = 0; ///< Orders games of the same time, where a log numbers them; otherwise 0.

    auto operator<=>(const Moment&) const = default;
};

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

/// "2026-03-14T09:30:00Z", or the date alone where no time is known.
std::string to_string(Moment moment);

} // namespace kfactor
