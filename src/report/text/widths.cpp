#include "model/unicode.hpp"
#include "report/text/drawing.hpp"

#include <algorithm>

namespace kfactor::detail {

Prefix fitting(std::string_view text, std::size_t most, const TextStyle& style) {
    Prefix prefix;
    while (prefix.bytes < text.size()) {
        const auto [code, length] = first_character(text.substr(prefix.bytes));
        const std::size_t width =
            code < 0x80 || style.width_of == nullptr ? 1 : style.width_of(code);
        if (prefix.width + width > most) {
            break;
        }
        prefix = {prefix.bytes + length, prefix.width + width};
    }
    return prefix;
}

std::size_t width_of(std::string_view text, const TextStyle& style) {
    const bool ascii =
        std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    return ascii ? text.size() : fitting(text, std::string::npos, style).width;
}

} // namespace kfactor::detail
