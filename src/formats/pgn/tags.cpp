#include "formats/pgn/tags.hpp"

namespace kfactor::detail::pgn {
namespace {

constexpr std::string_view blanks = " \t\r\n";

} // namespace

std::string_view name_of_tag(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks, 1), text.size()));
    return {text.begin(), std::ranges::find_if_not(text, [](char c) {
                return is_letter(c) || is_digit(c) || c == '_' || c == '-';
            })};
}

TagPair read_loose_tag(std::string_view text) {
    const std::string_view name = name_of_tag(text);
    if (name.empty() || !is_letter(name[0])) {
        return {};
    }
    const auto name_end = static_cast<std::size_t>(name.data() - text.data()) + name.size();
    TagPair pair{tag_named(name)};
    const std::size_t open = text.find_first_not_of(blanks, name_end);
    if (open == std::string_view::npos || text[open] != '"') {
        return pair;
    }
    // The value ends at a quote before a bracket. An escaped one will do if there is no other.
    bool escaped = false;
    for (std::size_t at = open + 1; at < text.size() && text[at] != '\n' && text[at] != '\r';
         ++at) {
        const std::size_t next =
            text[at] == '"' ? text.find_first_not_of(blanks, at + 1) : std::string_view::npos;
        if (next != std::string_view::npos && text[next] == ']') {
            pair.value_start = open + 1;
            pair.value_size = at - open - 1;
            pair.length = next + 1;
            if (!escaped) {
                break;
            }
        }
        escaped = !escaped && text[at] == '\\';
    }
    return pair;
}

std::string unescaped(std::string_view value) {
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escape = value[at] == '\\' && at + 1 < value.size() &&
                            (value[at + 1] == '"' || value[at + 1] == '\\');
        at += escape ? 1 : 0;
        text += value[at];
    }
    return text;
}

} // namespace kfactor::detail::pgn
