#pragma once

#include "formats/values/values.hpp"
#include "kfactor/model/date.hpp"
#include "kfactor/model/error.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace kfactor::detail {

inline constexpr std::array all_date_orders{DateOrder::ymd, DateOrder::dmy, DateOrder::mdy};

/// What a written date means under each order. A spelling that leaves no doubt, such as
/// 2026-03-04 or "4 March 2026", means the same under all three.
class DateReadings {
public:
    /// Reads digits, month names, a time with its zone, PGN's "??", and the day or second counts
    /// of spreadsheets and Unix, also in quotes or in a phrase. Empty text is the unknown date.
    explicit DateReadings(std::string_view text);

    const std::optional<Moment>& under(DateOrder order) const {
        return readings_[std::to_underlying(order)];
    }

    /// Whether any order gives a date.
    bool valid() const;

    /// The date, if all orders that give one agree.
    std::optional<Moment> certain() const;

    /// One of the dates, and always the same for one text.
    std::optional<Moment> any() const;

private:
    std::array<std::optional<Moment>, 3> readings_;
};

/// "2026-03-04", "2026.03.04" or nothing: what most files hold, and quick to read.
[[gnu::always_inline]] inline std::optional<Date> parse_plain_date(std::string_view text) {
    if (text.empty()) {
        return Date{};
    }
    if (text.size() != 10 || text[4] != text[7] || (text[4] != '.' && text[4] != '-')) {
        return std::nullopt;
    }
    const auto part = [&](std::size_t start, std::size_t length) {
        return parse_digits({&text[start], length}).value_or(0);
    };
    const Date date{part(0, 4), part(5, 2), part(8, 2)};
    return date.year >= 1000 && exists(date) ? std::optional(date) : std::nullopt;
}

/// Seconds since midnight in "14:30" or "14:30:05".
std::optional<int> parse_time_of_day(std::string_view text);

/// 1 to 12 for a month's name or its start, of three letters or more, in the headings' languages.
std::optional<int> parse_month_name(std::string_view text);

/// A typed date, which must be complete and leave no doubt.
Result<Date> read_date(std::string_view text);

/// The same, or "7d" and "4w" for so many days or weeks before today.
Result<Date> read_day(std::string_view text, Date today);

/// The first day of a typed month.
Result<Date> read_month(std::string_view text);

} // namespace kfactor::detail
