#include "formats/values/timing.hpp"

#include "formats/values/values.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <set>

namespace kfactor::detail {

namespace {

std::optional<double> parse_seconds(std::string_view text) {
    text = trim(text);
    const bool plain = !text.empty() && text.size() <= 9 &&
                       text.find_first_not_of("0123456789.") == std::string_view::npos;
    return plain ? parse_number(text) : std::nullopt;
}

} // namespace

std::optional<Timing> parse_periods(std::string_view text) {
    if (text.ends_with("/move")) { // cutechess
        const auto seconds = parse_seconds(text.substr(0, text.find('/')));
        return seconds ? std::optional(Timing{.increment = *seconds}) : std::nullopt;
    }
    Timing timing;
    for (std::string_view period : split(text, ':')) {
        period.remove_prefix(period.find('/') + 1);
        const auto parts = split(period, '+');
        const auto base = parse_seconds(parts[0]);
        const auto increment = parts.size() == 2 ? parse_seconds(parts[1]) : 0;
        if (!base || !increment || parts.size() > 2) {
            return std::nullopt;
        }
        timing.base += *base;
        timing.increment = *increment;
    }
    return timing;
}

namespace {

/// The seconds in the unit that `text` starts with, or 0.
int unit_at(std::string_view text) {
    text = trim(text);
    for (const std::string_view mark : {"''", "\"", "”", "’’", "s"}) {
        if (text.starts_with(mark) && !text.starts_with("st")) {
            return 1;
        }
    }
    if (text.starts_with('\'') || text.starts_with("’") || text.starts_with("min") ||
        text.starts_with("mn")) {
        return 60;
    }
    return text.starts_with('h') || text.starts_with("st") ? 3600 : 0;
}

/// The same for a bare number after `text`: US Chess's "G/45;d5", "G45+5" and "40/90 SD/30 inc30".
int unit_after(std::string_view text) {
    std::string before(text);
    std::ranges::replace_if(before, [](char c) { return !is_letter(c) && c != '+'; }, ' ');
    const auto labels = words(before);
    if (!labels.empty() && one_of(labels.back(), {"d", "delay", "inc", "i", "+"})) {
        return 1;
    }
    return text.ends_with('/') || (!labels.empty() && labels.back() == "g") ? 60 : 0;
}

/// As in "40/90", "40 moves" and "from move 1".
bool counts_moves(double amount, std::string_view rest) {
    rest = trim(rest);
    return amount == 1 || (amount <= 60 && !rest.empty() && (rest[0] == '/' || is_letter(rest[0])));
}

Timing parse_prose(std::string_view text) {
    Timing timing;
    for (std::size_t at = text.find_first_of("0123456789"); at != std::string_view::npos;
         at = text.find_first_of("0123456789")) {
        const int usual_unit =
            text.substr(0, at) == "h" ? 60 : unit_after(text.substr(0, at)); // "1h30"
        text.remove_prefix(at);
        const std::size_t end = std::min(text.find_first_not_of("0123456789"), text.size());
        const double amount = parse_digits(text.substr(0, end)).value_or(0);
        text.remove_prefix(end);
        const int unit =
            unit_at(text) == 0 || trim(text).starts_with("sd") ? usual_unit : unit_at(text);
        timing.base += unit > 1 ? amount * unit : 0;
        timing.increment = unit == 1 ? amount : timing.increment;
        timing.partly_read |= unit == 0 && !counts_moves(amount, text);
    }
    return timing.base > 0 ? timing : Timing();
}

} // namespace

std::optional<Speed> speed_named_in(std::string_view text) {
    std::string spaced = lower(text.substr(0, 300));
    std::ranges::replace_if(spaced, [](char c) { return is_ascii(c) && !is_letter(c); }, ' ');
    std::set<Speed> named;
    for (const std::string_view word : words(spaced)) {
        if (const auto speed = parse_speed(word)) {
            named.insert(*speed);
        } else if (word.starts_with("schnellschach") ||
                   one_of(word, {"rapidplay", "rapide", "rapido", "rápido", "rápidas"})) {
            named.insert(Speed::rapid);
        } else if (word.starts_with("blitz") || word == "relámpago") {
            named.insert(Speed::blitz);
        }
    }
    return named.size() == 1 ? std::optional(*named.begin()) : std::nullopt;
}

Timing read_time_control(std::string_view text) {
    if (text == "daily") { // Chess.com's name
        return {Speed::correspondence};
    }
    const auto periods = parse_periods(trim(text));
    Timing timing = periods ? *periods : parse_prose(lower(text));
    // People write minutes in the notation for seconds too: "15+10", "90+30", "40/120".
    // Only programs, which count seconds, write decimals.
    if (periods && !text.contains('.') &&
        (timing.base < 60 ||
         (timing.base <= 180 && (timing.increment >= 30 || text.contains('/'))))) {
        timing.base *= 60;
    }
    // In "90/40+30" the moves come second.
    timing.partly_read |=
        periods && parse_digits(trim(text.substr(0, text.find('/')))) > 60 && text.contains('/');
    timing.named = periods ? std::nullopt : speed_named_in(text);
    if (const auto first = words(text); !timing.named && !first.empty()) {
        timing.named = parse_uschess_list(lower(first.front()));
    }
    return timing;
}

Timing timing_from(std::string_view time_control, std::string_view title) {
    const Timing timing = read_time_control(time_control);
    return timing.known() ? timing : Timing{speed_named_in(title)};
}

} // namespace kfactor::detail
