#include "model/unicode.hpp"

#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace kfactor::detail {
namespace {

struct Mapping {
    char32_t from;
    char32_t to;
};

// In the order of their characters, as cmake/UnicodeTables.cmake writes them.
constexpr auto to_upper_case = std::to_array<Mapping>({
#include "unicode/upper_case.inc"
});
constexpr auto to_lower_case = std::to_array<Mapping>({
#include "unicode/lower_case.inc"
});
constexpr auto to_plain_space = std::to_array<Mapping>({
#include "unicode/spaces.inc"
});
constexpr auto invisible_to_zero = std::to_array<Mapping>({
#include "unicode/invisibles.inc"
});

char32_t mapped(std::span<const Mapping> table, char32_t code) {
    const auto found = std::ranges::lower_bound(table, code, {}, &Mapping::from);
    return found != table.end() && found->from == code ? found->to : code;
}

char32_t of_plain_width(char32_t code) {
    return code >= 0xFF01 && code <= 0xFF5E ? code - 0xFEE0 : code;
}

} // namespace

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) {
        return {lead, 1};
    }
    if (length == 1 || length > 4 || length > text.size()) {
        return {replacement_character, 1};
    }
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) {
            return {replacement_character, 1};
        }
        code = code << 6 | (byte & 0x3FU);
    }
    return {code, length};
}

std::string with_plain_width(std::string_view text) {
    if (!text.contains('\xEF')) {
        return std::string(text);
    }
    std::string plain;
    while (!text.empty()) {
        const auto [code, length] = first_character(text);
        if (of_plain_width(code) != code) {
            plain += static_cast<char>(of_plain_width(code));
        } else {
            plain += text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return plain;
}

std::u32string folded(std::string_view text) {
    std::u32string characters;
    characters.reserve(text.size());
    while (!text.empty()) {
        const auto [code, length] = first_character(text);
        if (code < 0x80) {
            characters +=
                is_space(text.front()) ? U' ' : static_cast<char32_t>(lower(text.front()));
        } else if (mapped(invisible_to_zero, code) != 0) {
            const char32_t plain = mapped(to_plain_space, of_plain_width(code));
            // By way of upper case, so that a Greek final sigma equals the other.
            characters += mapped(to_lower_case, mapped(to_upper_case, plain));
        }
        text.remove_prefix(length);
    }
    return characters;
}

std::u32string without_accents(std::u32string_view text) {
    constexpr char32_t first = 0xDF;
    constexpr std::string_view bases = // from there to the end of Latin Extended-A
        "saaaaaaaceeeeiiiidnooooo/ouuuuytyaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiii"
        "iiiijjkkkllllllllllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    std::u32string plain;
    for (const char32_t code : text) {
        if (code >= first && code < first + bases.size()) {
            plain += static_cast<char32_t>(bases[code - first]);
        } else if (code == U'ș' || code == U'ț') {
            plain += code == U'ș' ? U's' : U't';
        } else if (code < 0x300 || code > 0x36F) { // those are accents on their own
            plain += code;
        }
    }
    return plain;
}

} // namespace kfactor::detail
