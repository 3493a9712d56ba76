#include "formats/files/cell_values.hpp"

#include "kfactor/model/date.hpp"
#include "model/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

namespace kfactor::detail {
namespace {

/// A format code in lower case, without its literal text, colours and conditions.
std::string format_symbols(std::string_view code) {
    std::string symbols;
    for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
        const char c = code[at];
        if (c == '"' || c == '[') {
            const std::size_t end = std::min(code.find(c == '"' ? '"' : ']', at + 1), code.size());
            const std::string inside = lower(code.substr(at + 1, end - at - 1));
            const bool elapsed = c == '[' && one_of(inside, {"h", "hh", "m", "mm", "s", "ss"});
            symbols += elapsed ? "h" : "";
            at = end;
        } else if (c == '\\' || c == '_' || c == '*') {
            ++at;
        } else {
            symbols += lower(c);
        }
    }
    return symbols;
}

std::optional<char32_t> escape_at(std::string_view text) {
    unsigned code = 0;
    if (text.size() < 7 || !text.starts_with("_x") || text[6] != '_' ||
        std::from_chars(&text[2], &text[6], code, 16).ptr != &text[6]) {
        return std::nullopt;
    }
    return code;
}

void append_utf8(std::string& text, char32_t code) {
    const int trailing =
        (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    const char32_t lead = trailing == 0 ? 0 : 0xFF80U >> trailing;
    text += static_cast<char>(lead | code >> 6 * trailing);
    for (int index = trailing - 1; index >= 0; --index) {
        text += static_cast<char>(0x80 | (code >> 6 * index & 0x3F));
    }
}

} // namespace

std::uint32_t whole_number_in(std::string_view text) {
    std::uint32_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

NumberKind kind_of_built_in(std::size_t id) {
    const auto within = [id](std::size_t first, std::size_t last) {
        return id >= first && id <= last;
    };
    if (within(18, 21) || within(32, 33) || within(45, 47) || within(75, 76) || within(78, 80)) {
        return NumberKind::time;
    }
    // From 27 they are East Asian, and from 71 Thai.
    return within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81) ? NumberKind::date
                                                                                : NumberKind::plain;
}

NumberKind kind_of_code(std::string_view code) {
    const std::string symbols = format_symbols(code);
    if (symbols.starts_with("general") || symbols.starts_with("standard") ||
        symbols.find_first_of("dymhs") >= symbols.find_first_of("0#?")) {
        return NumberKind::plain;
    }
    const bool has_clock = symbols.contains('h') || symbols.contains('s');
    return has_clock && !symbols.contains('d') && !symbols.contains('y') ? NumberKind::time
                                                                         : NumberKind::date;
}

std::string number_text(std::string_view stored, NumberKind kind, bool from_1904) {
    double days = 0;
    if (fast_float::from_chars(stored.data(), stored.data() + stored.size(), days).ec !=
        std::errc()) {
        return std::string(stored);
    }
    if (kind == NumberKind::plain || !(days > -300'000 && days < 400'000)) {
        return fmt::format("{:.15g}", days);
    }
    const long long seconds = std::llround(days * 86400);
    // A typed score such as 25:23 runs past midnight; a date that is shown as a time runs far past.
    if (kind == NumberKind::time ? days < 1000 : days >= 0 && days < 1) {
        const long long length = std::abs(seconds);
        return fmt::format("{}{:02}:{:02}:{:02}", seconds < 0 ? "-" : "", length / 3600,
                           length / 60 % 60, length % 60);
    }
    const auto day = static_cast<int>(std::floor(static_cast<double>(seconds) / 86400));
    const int missing_leap_day = day > 0 && day < 60 ? 1 : 0; // Excel has a 29 February 1900
    const int day_zero =
        from_1904 ? day_number({1904, 1, 1}) : day_number({1899, 12, 30}) + missing_leap_day;
    return to_string(
        Moment{date_from_day_number(day_zero + day), static_cast<int>(seconds - day * 86400LL)});
}

std::string unescaped_cell(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        auto code = escape_at(text);
        if (!code) {
            plain += text.front();
            text.remove_prefix(1);
            continue;
        }
        text.remove_prefix(7);
        if (const auto low = escape_at(text); low && *code >> 10 == 0x36 && *low >> 10 == 0x37) {
            code = 0x10000 + ((*code & 0x3FF) << 10) + (*low & 0x3FF);
            text.remove_prefix(7);
        }
        append_utf8(plain, *code >> 11 == 0x1B ? U'\uFFFD' : *code); // half of a surrogate pair
    }
    return plain;
}

} // namespace kfactor::detail
