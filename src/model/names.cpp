#include "model/names.hpp"

#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {

std::u32string name_key(std::string_view name) {
    std::u32string key = folded(name);
    std::erase(key, U' ');
    return key;
}

std::vector<std::u32string> name_words(std::string_view name) {
    std::vector<std::u32string> found(1);
    for (const char32_t code : folded(name)) {
        if (code >= 0x80 || is_letter(static_cast<char>(code)) ||
            is_digit(static_cast<char>(code))) {
            found.back() += code;
        } else if (!found.back().empty()) {
            found.emplace_back();
        }
    }
    std::erase(found, U"");
    std::ranges::sort(found);
    return found;
}

bool is_part_of_name(const std::vector<std::u32string>& part, std::string_view name) {
    const auto whole = name_words(name);
    return std::ranges::all_of(part, [&](const std::u32string& start) {
        return std::ranges::any_of(
            whole, [&](const std::u32string& word) { return word.starts_with(start); });
    });
}

std::string tidy_name(std::string_view name) {
    const bool one_word = std::ranges::all_of(name, [](char c) { return c > ' ' && is_ascii(c); });
    return one_word ? std::string(name) : fmt::to_string(fmt::join(words(name), " "));
}

bool is_bye_name(std::string_view name) {
    std::string word = lower(tidy_name(name));
    if (one_of(word, {"-", "--", "---", "–", "—", "−"})) {
        return true;
    }
    std::erase_if(word,
                  [](char c) { return !is_letter(c) && std::string_view(",.()<>*-").contains(c); });
    return one_of(trim(word),
                  {"bye", "spielfrei", "freilos", "exempt", "descansa", "not paired",
                   "nicht ausgelost", "sin emparejar", "brett nicht besetzt", "no opponent"});
}

} // namespace kfactor::detail
