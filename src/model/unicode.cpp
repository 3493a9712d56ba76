#include "model/unicode.hpp"

#include "model/text.hpp"

#include <bit>
#include <clocale>
#include <cwctype>

namespace kfactor::detail {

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
        if (code >= 0xFF01 && code <= 0xFF5E) {
            plain += static_cast<char>(code - 0xFEE0);
        } else {
            plain += text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return plain;
}

std::u32string folded(std::string_view text) {
    // A locale of our own, so that the caller's makes no difference.
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    std::u32string characters;
    characters.reserve(text.size());
    while (!text.empty()) {
        const auto [code, length] = first_character(text);
        if (is_space(text.front()) || code == U'\u00A0') {
            characters += U' ';
        } else if (code < 0x80) {
            characters += static_cast<char32_t>(lower(text.front()));
        } else {
            // By way of upper case, so that a Greek final sigma equals the other.
            characters +=
                unicode == nullptr
                    ? code
                    : static_cast<char32_t>(towlower_l(towupper_l(code, unicode), unicode));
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
