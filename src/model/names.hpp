#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail {

/// Equal for names that differ only in spacing, case, width or invisible characters.
std::u32string name_key(std::string_view name);

/// The words of a name in lower case and in alphabetical order, without punctuation, so that
/// "Polgar, Judit" and "Judit Polgar" agree.
std::vector<std::u32string> name_words(std::string_view name);

/// Whether each word of `part` begins a word of `name`.
bool is_part_of_name(const std::vector<std::u32string>& part, std::string_view name);

/// The name with single spaces between its words.
std::string tidy_name(std::string_view name);

/// Whether the name stands for a round without an opponent: "bye", "spielfrei", a dash.
bool is_bye_name(std::string_view name);

} // namespace kfactor::detail
