#include "model/near_misses.hpp"

#include "model/names.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <algorithm>
#include <iterator>

namespace kfactor::detail {
namespace {

struct PlainName {
    explicit PlainName(std::string_view name) : key(without_accents(name_key(name))) {
        std::ranges::transform(name_words(name), std::back_inserter(words), without_accents);
        std::erase(words, U"");
        std::ranges::sort(words);
    }

    std::u32string key;
    std::vector<std::u32string> words;
};

/// Whether one letter added, dropped, changed or swapped with the next makes the two equal.
bool one_slip_apart(std::u32string_view one, std::u32string_view other) {
    keep_difference(one, other);
    const bool swapped =
        one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    const auto has_digit = [](std::u32string_view text) {
        return text.find_first_of(U"0123456789") != std::u32string_view::npos;
    };
    return (swapped || (one.size() <= 1 && other.size() <= 1)) && !has_digit(one) &&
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

Likeness likeness_of(const PlainName& one, const PlainName& other, std::size_t shortest_slip) {
    if (one.key == other.key) {
        return Likeness::other_form;
    }
    if (std::min(one.key.size(), other.key.size()) >= shortest_slip &&
        one_slip_apart(one.key, other.key)) {
        return Likeness::slip;
    }
    return abbreviates(one.words, other.words) ? Likeness::other_form : Likeness::none;
}

} // namespace

std::vector<std::pair<std::string, std::string>>
near_misses(std::span<const std::string> names,
            const std::function<bool(std::size_t, std::size_t, Likeness)>& known_apart) {
    const std::vector<PlainName> forms(names.begin(), names.end());
    std::vector<std::pair<std::string, std::string>> pairs;
    for (std::size_t one = 0; one < names.size(); ++one) {
        for (std::size_t other = one + 1; other < names.size(); ++other) {
            if (const Likeness likeness = likeness_of(forms[one], forms[other], 4);
                likeness != Likeness::none && !known_apart(one, other, likeness)) {
                pairs.emplace_back(names[one], names[other]);
            }
        }
    }
    return pairs;
}

std::vector<std::string> names_like(std::string_view name, std::span<const std::string> names) {
    const PlainName own(name);
    const auto is_part = [](const PlainName& part, const PlainName& whole) {
        return !part.words.empty() && std::ranges::includes(whole.words, part.words);
    };
    std::vector<std::string> alike;
    std::ranges::copy_if(names, std::back_inserter(alike), [&](const std::string& known) {
        const PlainName other(known);
        return likeness_of(own, other, 3) != Likeness::none || is_part(own, other) ||
               is_part(other, own);
    });
    return alike;
}

} // namespace kfactor::detail
