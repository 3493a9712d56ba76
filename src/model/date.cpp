#include "kfactor/model/date.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>

namespace kfactor {
namespace {

std::chrono::year_month_day in_calendar(Date date) {
    return std::chrono::year(date.year) / std::max(date.month, 1) / std::max(date.day, 1);
}

} // namespace

bool exists(Date date) {
    return date.year >= 1 && date.year <= 2999 && date.month >= 1 && date.month <= 12 &&
           date.day >= 1 && date.day <= 31 && (date.day <= 28 || in_calendar(date).ok());
}

int day_number(Date date) {
    return static_cast<int>(std::chrono::sys_days(in_calendar(date)).time_since_epoch().count());
}

Date date_from_day_number(int days) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(days))};
    return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day()))};
}

double days_between(Moment from, Moment to) {
    const int seconds = to.second - from.second - 60 * (to.zone - from.zone);
    return day_number(to.date) - day_number(from.date) + seconds / 86400.0;
}

Moment in_zone(Moment moment, int zone) {
    const std::chrono::seconds time(moment.second + 60 * (zone - moment.zone));
    const auto days = std::chrono::floor<std::chrono::days>(time);
    const auto shift = static_cast<int>(days.count());
    return {shift == 0 ? moment.date : date_from_day_number(day_number(moment.date) + shift),
            static_cast<int>((time - days).count()), moment.round, zone};
}

Date months_after(Date date, int months) {
    const int index = date.year * 12 + std::max(date.month, 1) - 1 + months;
    return {index / 12, index % 12 + 1, 1};
}

std::string to_string(Date date) {
    if (date.month == 0) {
        return date.known() ? fmt::format("{:04}", date.year) : "";
    }
    if (date.day == 0) {
        return fmt::format("{:04}-{:02}", date.year, date.month);
    }
    return fmt::format(FMT_COMPILE("{:04}-{:02}-{:02}"), date.year, date.month, date.day);
}

std::string to_string(Moment moment) {
    if (moment.second == 0 && moment.zone == 0) {
        return to_string(moment.date);
    }
    const int minutes = std::abs(moment.zone);
    const std::string zone =
        minutes == 0
            ? "Z"
            : fmt::format("{}{:02}:{:02}", moment.zone < 0 ? '-' : '+', minutes / 60, minutes % 60);
    return fmt::format("{}T{:02}:{:02}:{:02}{}", to_string(moment.date), moment.second / 3600,
                       moment.second / 60 % 60, moment.second % 60, zone);
}

} // namespace kfactor
