#include "pool/near_misses.hpp"

#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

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

std::string near_misses(std::span<const std::string> names,
                        const std::function<bool(std::size_t, std::size_t)>& known_apart) {
    constexpr std::size_t most_shown = 20;
    std::vector<Likeness> forms;
    std::ranges::transform(names, std::back_inserter(forms), [](const std::string& name) {
        return Likeness{name_key(name), name_words(name)};
    });
    std::string pairs;
    std::size_t count = 0;
    for (std::size_t one = 0; one < names.size(); ++one) {
        for (std::size_t other = one + 1; other < names.size(); ++other) {
            const bool alike = one_slip_apart(forms[one].key, forms[other].key) ||
                               abbreviates(forms[one].words, forms[other].words);
            if (alike && !known_apart(one, other) && ++count <= most_shown) {
                pairs += fmt::format("{}{} and {}", pairs.empty() ? "" : "; ", quote(names[one]),
                                     quote(names[other]));
            }
        }
    }
    return count > most_shown ? fmt::format("{}; and {} more pairs", pairs, count - most_shown)
                              : pairs;
}

} // namespace kfactor::detail
