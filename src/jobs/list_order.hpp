#pragma once

#include "kfactor/jobs/request.hpp"
#include "kfactor/model/error.hpp"

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

// The order and the search that every list of players has. A list is its players' places.
namespace kfactor::detail {

/// The values of the option `sort`, in the order of `Listing::Key`.
inline constexpr std::array sort_words{
    "points",   "performance", "change", "rating", "new-rating", "score",
    "expected", "k",           "age",    "name",   "federation", "number",
    "games",    "wins",        "draws",  "losses", "peak",       "last-game"};

/// The smaller comes first. Nothing, for a player who lacks the figure.
using SortValue = std::optional<std::variant<double, std::u32string>>;

SortValue highest_first(std::optional<double> figure);
SortValue alphabetical(const std::string& words);

/// "rated score".
std::string_view figure_name(Listing::Key key);

struct Sortable {
    /// The keys that the list has. It stands in the order of the first.
    std::vector<Listing::Key> keys;
    std::function<SortValue(std::size_t place, Listing::Key key)> value;
};

/// Each of these adds to `words` what it did, if the listing asks for anything.
Result<void> sort_places(std::vector<std::size_t>& places, const Sortable& list,
                         const Listing& listing, std::vector<std::string>& words);
void search_places(std::vector<std::size_t>& places, const Sortable& list, const Listing& listing,
                   std::vector<std::string>& words);

struct Arrangement {
    std::vector<std::size_t> places;
    std::string selection; ///< In words; empty if the listing asks for neither.
};

/// Sorts and searches a pool's list, which `top` has already cut.
Result<Arrangement> arrangement_of(std::size_t size, const Sortable& list, const Listing& listing);

template <class Row>
void keep_places(std::vector<Row>& rows, std::span<const std::size_t> places) {
    std::vector<Row> kept;
    kept.reserve(places.size());
    for (const std::size_t place : places) {
        kept.push_back(std::move(rows[place]));
    }
    rows = std::move(kept);
}

} // namespace kfactor::detail
