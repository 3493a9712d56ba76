#include "formats/pgn/conditions.hpp"

#include "model/failure.hpp"
#include "model/mention.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail::pgn {

TagFilter::TagFilter(TagConditions& conditions) : met_(conditions.met) {
    met_.resize(conditions.wanted.size());
    for (const auto& [tag, value] : conditions.wanted) {
        tests_.push_back({lower(tag), name_key(value), name_key(value).empty()});
    }
}

[[gnu::noinline]] void TagFilter::see(std::string_view name, std::string_view value) {
    for (std::size_t index = 0; index < tests_.size(); ++index) {
        Test& test = tests_[index];
        if (std::ranges::equal(name, test.tag, {}, [](char c) { return lower(c); })) {
            met_[index] = true;
            test.holds = name_key(value) == test.value;
        }
    }
}

bool TagFilter::keeps() {
    const bool kept = std::ranges::all_of(tests_, [&](const Test& test) {
        return std::ranges::any_of(
            tests_, [&](const Test& other) { return other.holds && other.tag == test.tag; });
    });
    for (Test& test : tests_) {
        test.holds = test.value.empty();
    }
    return kept;
}

void join(TagConditions& all, const TagConditions& part) {
    all.met.resize(std::max(all.met.size(), part.met.size()));
    for (std::size_t index = 0; index < part.met.size(); ++index) {
        all.met[index] = all.met[index] || part.met[index];
    }
}

Result<void> check_met(const TagConditions& conditions) {
    for (std::size_t index = 0; index < conditions.met.size(); ++index) {
        if (!conditions.met[index]) {
            return misuse(
                "where",
                fmt::format("No game has the tag {}.", quote(conditions.wanted[index].first)),
                "Name a tag or field as it stands in the file, as in " KFACTOR_OPTION(
                    "where") " \"Event=Club Open\".");
        }
    }
    return {};
}

} // namespace kfactor::detail::pgn
