#include "pool/near_misses.hpp"

#include "model/names.hpp"
#include "model/unicode.hpp"

#include <algorithm>
#include <iterator>

namespace kfactor::detail {
namespace {

struct Likeness {
    std::u32string key;
    std::vector<std::u32string> words;
};

/// Whether one letter added, dropped, changed or swapped with the next makes the two equal.
bool one_slip_apart(std::u32string_view one, std::u32string_view other) {
    const std::size_t shorter = std::min(one.size(), other.size());
    const auto same_start = std::ranges::mismatch(one, other).in1 - one.begin();
    one.remove_prefix(same_start);
    other.remove_prefix(same_start);
    while (!one.empty() && !other.empty() && one.back() == other.back()) {
        one.remove_suffix(1);
        other.remove_suffix(1);
    }
    const bool swapped =
        one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    const auto has_digit = [](std::u32string_view text) {
        return text.find_first_of(U"0123456789") != std::u32string_view::npos;
    };
    return shorter >= 4 && (swapped || (one.size() <= 1 && other.size() <= 1)) && !has_digit(one) &&
           !has_digit(other);
}

/// "Polgar, J" for "Judit Polgar", or the same words in another order or punctuation.
bool abbreviates(const std::vector<std::u32string>& one, const std::vector<std::u32string>& other) {
    const auto fits = [](const std::u32string& a, const std::u32string& b) {
        return a == b || (a[0] > U'9' && (a.starts_with(b) || b.starts_with(a)));
    };
    return !one.empty() && std::ranges::equal(one, other, fits) &&
           std::ranges::find_first_of(one, other) != one.end();
}

} // namespace

std::vector<std::pair<std::string, std::string>>
near_misses(std::span<const std::string> names,
            const std::function<bool(std::size_t, std::size_t)>& known_apart) {
    std::vector<Likeness> forms;
    for (const std::string& name : names) {
        Likeness& form = forms.emplace_back(Likeness{without_accents(name_key(name))});
        std::ranges::transform(name_words(name), std::back_inserter(form.words), without_accents);
        std::erase(form.words, U"");
        std::ranges::sort(form.words);
    }
    std::vector<std::pair<std::string, std::string>> pairs;
    for (std::size_t one = 0; one < names.size(); ++one) {
        for (std::size_t other = one + 1; other < names.size(); ++other) {
            const bool alike = forms[one].key == forms[other].key ||
                               one_slip_apart(forms[one].key, forms[other].key) ||
                               abbreviates(forms[one].words, forms[other].words);
            if (alike && !known_apart(one, other)) {
                pairs.emplace_back(names[one], names[other]);
            }
        }
    }
    return pairs;
}

} // namespace kfactor::detail
