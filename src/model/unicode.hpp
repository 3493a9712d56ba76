#pragma once

#include <string>
#include <string_view>

namespace kfactor::detail {

inline constexpr char32_t replacement_character = 0xFFFD;

struct Character {
    char32_t code = 0;
    std::size_t length = 0; ///< In bytes.
};

/// The character that non-empty UTF-8 text starts with; U+FFFD for a stray byte.
Character first_character(std::string_view text);

/// The text with ASCII in place of its full-width forms, as East Asian keyboards type digits.
std::string with_plain_width(std::string_view text);

/// The characters of UTF-8 text in lower case and of plain width, with a plain space for any kind
/// of space, and without those that do not show, such as a zero-width space.
std::u32string folded(std::string_view text);

/// Folded text with the accents taken off its Latin letters.
std::u32string without_accents(std::u32string_view text);

} // namespace kfactor::detail
