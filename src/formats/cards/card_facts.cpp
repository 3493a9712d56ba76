#include "formats/cards/card_facts.hpp"

#include "formats/cells.hpp"
#include "formats/lists/player_columns.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/values.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace kfactor::detail::card {
namespace {

struct Fact {
    std::string label;
    std::string value;
};

/// The row's two cells, or nothing if it has another shape.
Fact fact_in(const Row& row) {
    Cells cells = cells_of(row);
    std::erase(cells, "");
    return cells.size() == 2 ? Fact{std::string(cells[0]), std::string(cells[1])} : Fact();
}

/// Without tabs, the value is the last word; only a name has more.
Fact fact_in_words(const Row& row) {
    const Cells all = words_of(row);
    if (all.size() < 2) {
        return {};
    }
    const std::string text = text_of(row);
    const Heading first = player_heading_of(all[0]);
    const std::size_t split = first.topic == Topic::name && first.vagueness == 0
                                  ? all[0].size()
                                  : text.size() - all.back().size() - 1;
    return {text.substr(0, split), text.substr(split + 1)};
}

/// How many rows stand before the first rating: the name, perhaps a title, and the starting rank.
std::size_t rows_before_ratings(std::span<const Row> rows) {
    return all_digits(fact_in(rows[1]).value) ? 2 : 3;
}

} // namespace

std::size_t start_of_facts(std::span<const Row> rows) {
    constexpr std::size_t fewest_facts = 5;
    for (std::size_t index = 0; index + fewest_facts <= rows.size(); ++index) {
        const auto block = rows.subspan(index, fewest_facts);
        const auto is_pair = [](const Row& row) {
            return row.cells.size() > 1 && !fact_in(row).value.empty();
        };
        if (!std::ranges::all_of(block, is_pair)) {
            continue;
        }
        const std::string name = fact_in(block[0]).value;
        const std::size_t rating = rows_before_ratings(block);
        const std::string title = fact_in(block[1]).value;
        if (!name.empty() && !is_digit(name[0]) &&
            (rating == 2 || title.size() <= 3 || is_title(title)) &&
            all_digits(fact_in(block[rating - 1]).value) &&
            looks_like_rating(fact_in(block[rating]).value)) {
            return index;
        }
    }
    return rows.size();
}

Facts::Facts(std::span<const Row> rows) {
    const std::size_t start = start_of_facts(rows);
    for (const Row& row : rows.subspan(start < rows.size() ? start : 0)) {
        Fact fact = fact_in(row);
        fact = fact.value.empty() ? fact_in_words(row) : fact;
        const Heading label = player_heading_of(fact.label);
        // "Player info" is the card's title, and no name.
        const bool is_title_line =
            label.topic == Topic::name && label.vagueness > 0 && row.cells.size() == 1;
        if (!label.is_loose() && label.who == Who() && !is_title_line) {
            values_[label.topic] = std::move(fact.value);
        }
    }
    if (start < rows.size()) {
        complete_by_order(rows.subspan(start));
    }
}

void Facts::complete_by_order(std::span<const Row> rows) {
    std::vector<Fact> facts;
    for (const Row& row : rows) {
        if (Fact fact = fact_in(row); !fact.value.empty()) {
            facts.push_back(std::move(fact));
        }
    }
    const auto take = [&](Topic topic, const Fact& fact) {
        if (player_heading_of(fact.label).topic == Topic::unknown) {
            values_.try_emplace(topic, fact.value);
        }
    };
    values_.try_emplace(Topic::name, facts[0].value);
    const std::size_t before = rows_before_ratings(rows);
    if (before == 3) {
        take(Topic::title, facts[1]);
    }
    std::span<const Fact> rest = std::span(facts).subspan(std::min(before, facts.size()));
    auto ratings =
        rest.first(std::ranges::find_if_not(rest, looks_like_rating, &Fact::value) - rest.begin());
    // The event's own rating may be left out. If not, its label is part of the next, or one word.
    if (!ratings.empty() &&
        (ratings.size() == 1 ||
         key_of_heading(ratings[1].label).contains(key_of_heading(ratings[0].label)) ||
         ratings[0].label.find_first_of(" .") == std::string::npos)) {
        take(Topic::rating, ratings[0]);
        ratings = ratings.subspan(1);
    }
    // One more alone is the performance.
    if (ratings.size() > 1) {
        take(Topic::national_rating, ratings[0]);
        take(Topic::international_rating, ratings[1]);
    }
    for (const Fact& fact : rest) {
        if (looks_like_federation(fact.value)) {
            take(Topic::federation, fact);
        } else if (heading_key(fact.label).contains("fide") && all_digits(fact.value) &&
                   !looks_like_rating(fact.value)) {
            take(Topic::fide_id, fact);
        }
    }
    // Only the year of birth follows the ids, which follow the federation.
    if (const Fact& last = facts.back(); find(Topic::federation) && last.value.size() == 4 &&
                                         year_in(last.value) &&
                                         find(Topic::fide_id) != last.value) {
        values_.try_emplace(Topic::birth_year, last.value);
    }
}

std::optional<std::string_view> Facts::find(Topic topic) const {
    const auto found = values_.find(topic);
    return found == values_.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

} // namespace kfactor::detail::card
