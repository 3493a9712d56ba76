#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c;
}

constexpr bool all_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

constexpr bool one_of(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, text) != words.end();
}

/// Leaves of two texts what lies between the start and the end that they share.
template <class Letter>
constexpr void keep_difference(std::basic_string_view<Letter>& one,
                               std::basic_string_view<Letter>& other) {
    const auto same_start = std::ranges::mismatch(one, other).in1 - one.begin();
    one.remove_prefix(same_start);
    other.remove_prefix(same_start);
    while (!one.empty() && !other.empty() && one.back() == other.back()) {
        one.remove_suffix(1);
        other.remove_suffix(1);
    }
}

std::string_view trim_slowly(std::string_view text);

/// Without the spaces at either end, no-break spaces included.
inline std::string_view trim(std::string_view text) {
    const auto is_plain = [](char c) { return c > ' ' && is_ascii(c); };
    return text.empty() || (is_plain(text.front()) && is_plain(text.back())) ? text
                                                                             : trim_slowly(text);
}

/// With A to Z in lower case.
std::string lower(std::string_view text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The pieces between runs of spaces, no-break spaces included.
std::vector<std::string_view> words(std::string_view text);

/// A user's text in quotes for a message, cut short if it is long.
std::string quote(std::string_view text);

/// "a, b or c".
std::string listed(const std::vector<std::string>& items, std::string_view last_joiner);

/// "1 game", "2 games".
std::string count_of(std::size_t count, std::string_view noun);

} // namespace kfactor::detail
