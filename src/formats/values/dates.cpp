#include "formats/values/dates.hpp"

#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <span>
#include <utility>

namespace kfactor::detail {
namespace {

using Readings = std::array<std::optional<Moment>, 3>;
constexpr int seconds_a_day = 86400;

Readings under_all_orders(std::optional<Date> date) {
    const auto moment = date ? std::optional(Moment{*date}) : std::nullopt;
    return {moment, moment, moment};
}

Moment from_unix_seconds(long long seconds) {
    const long long days = seconds / seconds_a_day - (seconds % seconds_a_day < 0 ? 1 : 0);
    return {date_from_day_number(static_cast<int>(days)),
            static_cast<int>(seconds - days * seconds_a_day)};
}

bool is_unknown_part(std::string_view part) {
    return part.empty() || part.contains('?') || part == "0000";
}

std::optional<Date> make_date(std::string_view year, std::string_view month, std::string_view day) {
    if (is_unknown_part(year)) {
        return Date{};
    }
    const auto y = parse_digits(year);
    const auto m = is_unknown_part(month) ? 0 : parse_digits(month);
    const auto d = is_unknown_part(day) ? 0 : parse_digits(day);
    if (!y || !m || !d || (year.size() != 2 && year.size() != 4) || month.size() > 2 ||
        day.size() > 2) {
        return std::nullopt;
    }
    if (year.size() == 2) {
        const Date date{*y + (*y < 69 ? 2000 : 1900), *m, *d}; // the pivot of POSIX strptime
        return exists(date) ? std::optional(date) : std::nullopt;
    }
    const Date date{*y, *m, *m == 0 ? 0 : *d};
    return *y >= 1000 && exists({*y, std::max(*m, 1), std::max(date.day, 1)}) ? std::optional(date)
                                                                              : std::nullopt;
}

Readings from_three_numbers(std::string_view a, std::string_view b, std::string_view c,
                            bool dotted) {
    if (a.size() == 4 || a.contains('?')) {
        return under_all_orders(c.size() == 4 ? make_date(c, b, "") : make_date(a, b, c));
    }
    // Nobody who writes the year last after dots puts the month first.
    if (const auto date = make_date(c, b, a); date && dotted && c.size() == 4) {
        return under_all_orders(date);
    }
    Readings readings;
    std::ranges::transform(std::array{make_date(a, b, c), make_date(c, b, a), make_date(c, a, b)},
                           readings.begin(), [](std::optional<Date> date) {
                               return date ? std::optional(Moment{*date}) : std::nullopt;
                           });
    return readings;
}

Readings from_one_number(std::string_view text) {
    const double value = parse_number(text).value_or(0);
    const std::size_t digits = std::min(text.find_first_of(".,"), text.size());
    std::optional<Moment> moment;
    const auto counted = [&](long long seconds) {
        constexpr long long start_of_2100 = 4'102'444'800; // a higher count is of something else
        return text[0] != '0' && seconds < start_of_2100 ? std::optional(from_unix_seconds(seconds))
                                                         : std::nullopt;
    };
    if (digits == 5) { // a spreadsheet's days since 1899-12-30
        moment = counted(std::llround((value - 25569) * seconds_a_day));
    } else if (digits == 9 || digits == 10 || digits == 12 || digits == 13) {
        moment = counted(static_cast<long long>(digits > 10 ? value / 1000 : value));
    } else if (text.size() == 6) {
        return from_three_numbers(text.substr(0, 2), text.substr(2, 2), text.substr(4), false);
    } else if (text.size() == 8) {
        const auto date = make_date(text.substr(0, 4), text.substr(4, 2), text.substr(6));
        return date && date->year >= 1400 ? under_all_orders(date)
                                          : from_three_numbers(text.substr(0, 2), text.substr(2, 2),
                                                               text.substr(4), false);
    }
    return {moment, moment, moment};
}

Readings from_named_month(int month_number, const std::vector<std::string_view>& numbers) {
    const std::string month = std::to_string(month_number);
    if (numbers.size() == 1 && numbers[0].size() == 4) {
        return under_all_orders(make_date(numbers[0], month, ""));
    }
    if (numbers.size() != 2) {
        return {};
    }
    return under_all_orders(numbers[0].size() == 4 ? make_date(numbers[0], month, numbers[1])
                                                   : make_date(numbers[1], month, numbers[0]));
}

bool is_filler_word(std::string_view word) {
    const std::string lowered = lower(word);
    return one_of(lowered,
                  {"st", "nd", "rd", "th", "of",  "de", "at", "t",  "mo", "di", "mi", "do", "fr",
                   "sa", "so", "er", "º",  "del", "г",  "年", "月", "日", "년", "월", "일"}) ||
           one_of(lowered.substr(0, 3), {"mon", "tue", "wed", "thu", "fri", "sat", "sun"});
}

/// As a spreadsheet shortens a Unix time: 1.77E+09.
Readings from_shortened_number(std::string_view text) {
    const std::string whole = fmt::format("{:.0f}", *parse_number(text));
    const bool is_shortened = text.contains('+') && !is_letter(text[1]) && whole.size() >= 9;
    return is_shortened ? from_one_number(whole) : Readings();
}

Readings from_calendar_text(std::string_view text) {
    const bool plain_number = parse_number(text) && is_digit(text[0]);
    if (plain_number && std::ranges::any_of(text, is_letter)) {
        return from_shortened_number(text);
    }
    if (plain_number && std::min(text.find_first_of(".,"), text.size()) > 4) {
        return from_one_number(text);
    }
    const auto is_number = [](char c) { return is_digit(c) || c == '?'; };
    const auto is_word = [](char c) { return is_letter(c) || !is_ascii(c); };
    std::vector<std::string_view> numbers;
    std::optional<int> month;
    for (auto at = text.begin(); at != text.end();) {
        const auto end = is_number(*at) ? std::find_if_not(at, text.end(), is_number)
                                        : std::find_if_not(at, text.end(), is_word);
        const std::string_view token(at, end);
        if (is_number(*at)) {
            numbers.push_back(token);
        } else if (const auto named = parse_month_name(token)) {
            month = named;
        } else if (token.empty() ? !std::string_view(" ./-,").contains(*at)
                                 : !is_filler_word(token) && !trim(token).empty()) {
            return {};
        }
        at = std::max(end, at + 1);
    }

    if (month) {
        return from_named_month(*month, numbers);
    }
    if (numbers.size() == 3) {
        return from_three_numbers(numbers[0], numbers[1], numbers[2], text.contains('.'));
    }
    if (numbers.size() == 2 && numbers[1].size() == 4) {
        std::swap(numbers[0], numbers[1]);
    }
    const bool starts_with_year =
        !numbers.empty() && (numbers[0].size() == 4 || numbers[0].contains('?'));
    if (numbers.size() > 3 || (!starts_with_year && std::ranges::any_of(text, [&](char c) {
            return is_number(c) || is_word(c);
        }))) {
        return {};
    }
    numbers.resize(2);
    return under_all_orders(make_date(numbers[0], numbers[1], ""));
}

/// The time and the zone in "7:30 pm", "14:30:05.250Z" or "14:30+05:30".
std::optional<Moment> parse_zoned_time(std::string_view text) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789:"), text.size());
    auto seconds = parse_time_of_day(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(".,0123456789", end), text.size()));
    std::string rest = replace_all(replace_all(lower(trim(text)), ".", ""), " ", "");
    if (!seconds) {
        return std::nullopt;
    }
    if (rest.starts_with("am") || rest.starts_with("pm")) {
        seconds = *seconds % (12 * 3600) + (rest[0] == 'p' ? 12 * 3600 : 0);
    }
    const std::size_t sign = rest.find_first_of("+-");
    if (sign == std::string::npos) { // a zone's name is taken as the same throughout a file
        return std::ranges::all_of(rest, is_letter) ? std::optional(Moment{.second = *seconds})
                                                    : std::nullopt;
    }
    // JavaScript adds the zone's name in brackets.
    const std::string zone =
        replace_all(rest.substr(sign + 1, rest.find_first_of("([", sign) - sign - 1), ":", "");
    const auto offset = zone.size() <= 4 ? parse_digits(zone) : std::nullopt;
    if (!offset) {
        return std::nullopt;
    }
    const int minutes = zone.size() <= 2 ? *offset * 60 : *offset / 100 * 60 + *offset % 100;
    constexpr int farthest_zone = 16 * 60;
    return minutes <= farthest_zone
               ? std::optional(
                     Moment{.second = *seconds, .zone = rest[sign] == '+' ? minutes : -minutes})
               : std::nullopt;
}

Readings at_time(Readings readings, const Moment& time) {
    for (std::optional<Moment>& reading : readings) {
        if (reading && exists(reading->date)) {
            reading = {.date = reading->date, .second = time.second, .zone = time.zone};
        }
    }
    return readings;
}

/// For text that is a date and nothing else.
Readings from_whole_text(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return from_calendar_text(text);
    }
    const std::size_t time_start = text.find_last_not_of("0123456789:", colon) + 1;
    const auto time = parse_zoned_time(text.substr(time_start));
    return time && time_start > 0
               ? at_time(from_calendar_text(trim(text.substr(0, time_start - 1))), *time)
               : Readings();
}

bool has_whole_date(const Readings& readings) {
    return std::ranges::any_of(
        readings, [](const auto& reading) { return reading && exists(reading->date); });
}

std::string_view from_first_to_last(std::span<const std::string_view> parts) {
    return {std::to_address(parts.front().begin()), std::to_address(parts.back().end())};
}

/// Takes the words of a time out of a phrase: "7:30", and any "pm" or "+01:00" after it.
std::optional<Moment> take_time(std::string& phrase) {
    const auto parts = words(phrase);
    for (std::size_t first = 0; first < parts.size(); ++first) {
        const auto goes_on = [](std::string_view word) {
            return one_of(lower(word), {"am", "pm", "a.m.", "p.m.", "utc", "gmt"}) ||
                   (word.size() > 1 &&
                    word.find_first_of("+-") == word.find_first_not_of("UTCGM") &&
                    is_digit(word.back()));
        };
        const auto rest = std::span(parts).subspan(first + 1);
        const auto more =
            static_cast<std::size_t>(std::ranges::find_if_not(rest, goes_on) - rest.begin());
        const std::string_view text = from_first_to_last(std::span(parts).subspan(first, more + 1));
        if (const auto time = parse_zoned_time(text)) {
            phrase.erase(static_cast<std::size_t>(text.data() - phrase.data()), text.size());
            return time;
        }
    }
    return std::nullopt;
}

/// The whole date that some words start with, and how many of them it takes.
std::pair<Readings, std::size_t> date_at_start(std::span<const std::string_view> parts) {
    constexpr std::size_t most_words = 5; // "4 de abril de 2026"
    for (std::size_t count = 1; count <= std::min(most_words, parts.size()); ++count) {
        const std::string_view text = from_first_to_last(parts.first(count));
        // Among other words, a bare number or a score is no date: it takes a year or two slashes.
        const bool has_year = std::ranges::search_n(text, 4, true, {}, is_digit).size() == 4;
        if (!parse_number(text) && (has_year || std::ranges::count(text, '/') == 2)) {
            if (const Readings readings = from_whole_text(text); has_whole_date(readings)) {
                return {readings, count};
            }
        }
    }
    return {};
}

/// For a date in quotes or among other words. Of two dates, neither is taken.
Readings from_phrase(std::string_view text) {
    constexpr std::size_t longest_phrase = 120;
    if (text.size() > longest_phrase || std::ranges::count_if(text, is_digit) < 3) {
        return {};
    }
    std::string phrase(text);
    for (const std::string_view mark : {"'", "\"", "`", "‘", "’", "“", "”", "„", "«", "»"}) {
        phrase = replace_all(phrase, mark, " ");
    }
    if (const Readings quoted = from_whole_text(trim(phrase)); has_whole_date(quoted)) {
        return quoted;
    }
    std::ranges::replace_if(
        phrase, [](char c) { return std::string_view(",;()[]!").contains(c); }, ' ');
    const auto time = take_time(phrase);
    const auto parts = words(phrase);
    Readings found;
    for (std::size_t at = 0; at < parts.size();) {
        const auto [readings, count] = date_at_start(std::span(parts).subspan(at));
        if (count > 0 && has_whole_date(found)) {
            return {};
        }
        found = count > 0 ? readings : found;
        at += std::max<std::size_t>(count, 1);
    }
    return time ? at_time(found, *time) : found;
}

/// "2026-03-04 14:30:05" or the same with "T": how programs write times, and quick to read.
std::optional<Moment> parse_plain_moment(std::string_view text) {
    const auto date = parse_plain_date(text.substr(0, 10));
    if (!date || text.size() <= 10) {
        return date.transform([](Date day) { return Moment{day}; });
    }
    text.remove_suffix(text.ends_with('Z') ? 1 : 0);
    const auto second = text.size() > 11 && (text[10] == ' ' || text[10] == 'T')
                            ? parse_time_of_day(text.substr(11))
                            : std::nullopt;
    return second ? std::optional(Moment{*date, *second}) : std::nullopt;
}

} // namespace

DateReadings::DateReadings(std::string_view text) {
    if (const auto moment = parse_plain_moment(text)) {
        readings_.fill(moment);
        return;
    }
    const std::string plain = with_plain_width(text);
    readings_ = from_whole_text(trim(plain));
    if (!valid()) {
        readings_ = from_phrase(plain);
    }
}

std::optional<Moment> DateReadings::any() const {
    return under(DateOrder::dmy).or_else([&] { return under(DateOrder::mdy); }).or_else([&] {
        return under(DateOrder::ymd);
    });
}

bool DateReadings::valid() const {
    return std::ranges::any_of(readings_, [](const auto& reading) { return reading.has_value(); });
}

std::optional<Moment> DateReadings::certain() const {
    std::optional<Moment> found;
    for (const std::optional<Moment>& reading : readings_) {
        if (reading && found && reading != found) {
            return std::nullopt;
        }
        found = reading ? reading : found;
    }
    return found;
}

std::optional<int> parse_time_of_day(std::string_view text) {
    const std::size_t colon = text.size() == 4 || text.size() == 7 ? 1 : 2;
    const bool with_seconds = text.size() == colon + 6 && text[colon + 3] == ':';
    if ((text.size() != colon + 3 && !with_seconds) || text[colon] != ':') {
        return std::nullopt;
    }
    const int hours = parse_digits(text.substr(0, colon)).value_or(99);
    const int minutes = parse_digits(text.substr(colon + 1, 2)).value_or(99);
    const int seconds = with_seconds ? parse_digits(text.substr(colon + 4)).value_or(99) : 0;
    return hours < 24 && minutes < 60 && seconds < 60
               ? std::optional(hours * 3600 + minutes * 60 + seconds)
               : std::nullopt;
}

Result<Date> read_date(std::string_view text) {
    const DateReadings readings(text);
    const auto moment = readings.certain();
    const bool day_count = parse_number(text) && trim(text).size() != 8;
    if (moment && exists(moment->date) && !day_count) {
        return moment->date;
    }
    return fail(fmt::format("{} {}.", quote(text),
                            readings.valid() && !moment ? "can be read as more than one date"
                                                        : "is not a date"),
                "Write it as year-month-day, such as 2026-03-14.");
}

Result<Date> read_day(std::string_view text, Date today) {
    const std::string word = lower(trim(text));
    const bool has_unit = word.ends_with('d') || word.ends_with('w');
    const auto count = has_unit && word.size() <= 5
                           ? parse_digits(trim(std::string_view(word).substr(0, word.size() - 1)))
                           : std::nullopt;
    if (count && today.known()) {
        return date_from_day_number(day_number(today) - *count * (word.ends_with('w') ? 7 : 1));
    }
    return read_date(text);
}

Result<Date> read_month(std::string_view text) {
    const auto moment = DateReadings(text).certain();
    if (moment && moment->date.month != 0 && !parse_number(text)) {
        return months_after(moment->date, 0);
    }
    return fail(fmt::format("{} is not a month.", quote(text)),
                "Write it as year-month, such as 2026-10.");
}

} // namespace kfactor::detail
