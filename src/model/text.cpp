#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {
namespace {

constexpr std::string_view no_break_space = "\u00A0";
constexpr std::string_view narrow_no_break_space = "\u202F";

/// The length of the space that `text` starts with, or 0.
std::size_t leading_space(std::string_view text) {
    if (text.empty() || is_ascii(text.front())) {
        return !text.empty() && is_space(text.front()) ? 1 : 0;
    }
    for (const std::string_view space : {no_break_space, narrow_no_break_space}) {
        if (text.starts_with(space)) {
            return space.size();
        }
    }
    return 0;
}

} // namespace

std::string_view trim_slowly(std::string_view text) {
    while (const std::size_t length = leading_space(text)) {
        text.remove_prefix(length);
    }
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break_space))) {
        text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
    }
    return text;
}

std::string lower(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), [](char c) { return lower(c); });
    return lowered;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string replaced;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        replaced.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return replaced.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = text.find(separator); at != std::string_view::npos;
         at = text.find(separator)) {
        pieces.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (text = trim(text); !text.empty();) {
        std::size_t end = 1;
        while (end < text.size() && leading_space(text.substr(end)) == 0) {
            ++end;
        }
        found.push_back(text.substr(0, end));
        text = trim(text.substr(end));
    }
    return found;
}

std::string quote(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() &&
           (text[length] & 0xC0) == 0x80) { // not inside a character
        --length;
    }
    // Without its mark, a user's text cannot pass for the mention of an option.
    return fmt::format("\"{}{}\"", replace_all(text.substr(0, length), "\x01", "\uFFFD"),
                       length < text.size() ? "..." : "");
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joiner) {
    if (items.size() < 2) {
        return items.empty() ? "" : items.front();
    }
    return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last_joiner,
                       items.back());
}

std::string count_of(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace kfactor::detail
