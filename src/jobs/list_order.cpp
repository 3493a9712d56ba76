#include "jobs/list_order.hpp"

#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

namespace kfactor::detail {

SortValue highest_first(std::optional<double> figure) {
    return figure ? SortValue(-*figure) : std::nullopt;
}

SortValue alphabetical(const std::string& words) {
    return words.empty() ? std::nullopt : SortValue(without_accents(folded(words)));
}

std::string_view figure_name(Listing::Key key) {
    constexpr std::array names{"points",      "performance",    "change",   "rating", "new rating",
                               "rated score", "expected score", "K",        "age",    "name",
                               "federation",  "number",         "games",    "wins",   "draws",
                               "losses",      "peak",           "last game"};
    static_assert(names.size() == sort_words.size());
    return names[std::to_underlying(key)];
}

Result<void> sort_places(std::vector<std::size_t>& places, const Sortable& list,
                         const Listing& listing, std::vector<std::string>& words) {
    if (!listing.sort && !listing.reverse) {
        return {};
    }
    const Listing::Key key = listing.sort.value_or(list.keys.front());
    if (std::ranges::count(list.keys, key) == 0) {
        std::vector<std::string> known;
        std::ranges::transform(list.keys, std::back_inserter(known),
                               [](auto one) { return sort_words[std::to_underlying(one)]; });
        return misuse("sort", fmt::format("This list has no {}.", figure_name(key)),
                      fmt::format("Give {}.", listed(known, "or")));
    }
    std::vector<std::pair<SortValue, std::size_t>> values;
    values.reserve(places.size());
    for (const std::size_t place : places) {
        values.emplace_back(list.value(place, key), place);
    }
    std::ranges::stable_sort(values, [&](const auto& one, const auto& other) {
        if (!one.first || !other.first) {
            return one.first && !other.first;
        }
        return listing.reverse ? other.first < one.first : one.first < other.first;
    });
    std::ranges::transform(values, places.begin(), [](const auto& one) { return one.second; });
    words.push_back(fmt::format("by {}{}", figure_name(key), listing.reverse ? " in reverse" : ""));
    return {};
}

void search_places(std::vector<std::size_t>& places, const Sortable& list, const Listing& listing,
                   std::vector<std::string>& words) {
    std::vector<std::u32string> wanted = name_words(listing.search);
    if (wanted.empty()) {
        return;
    }
    std::ranges::transform(wanted, wanted.begin(), without_accents);
    std::erase_if(places, [&](std::size_t place) {
        const SortValue value = list.value(place, Listing::Key::name);
        const auto* name = value ? std::get_if<std::u32string>(&*value) : nullptr;
        return name == nullptr ||
               !std::ranges::all_of(wanted, [&](const auto& word) { return name->contains(word); });
    });
    words.push_back(fmt::format("with {} in the name", quote(trim(listing.search))));
}

Result<Arrangement> arrangement_of(std::size_t size, const Sortable& list, const Listing& listing) {
    std::vector<std::size_t> places(size);
    std::iota(places.begin(), places.end(), 0);
    std::vector<std::string> words;
    KFACTOR_CHECK(sort_places(places, list, listing, words));
    search_places(places, list, listing, words);
    if (listing.top && !words.empty()) {
        words.insert(words.begin(), fmt::format("the {} highest rated", *listing.top));
    }
    return Arrangement{std::move(places), fmt::to_string(fmt::join(words, ", "))};
}

} // namespace kfactor::detail
