#include "formats/tables/pairing_list.hpp"

#include "formats/lists/player_columns.hpp"
#include "formats/tables/arrange.hpp"
#include "formats/values/results.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <vector>

namespace kfactor::detail {
namespace {

using Twins = std::array<std::size_t, 2>;

/// The columns whose heading stands exactly twice, from left to right.
std::vector<Twins> twins_in(const Cells& header) {
    std::map<std::string_view, std::vector<std::size_t>> by_heading;
    for (std::size_t column = 0; column < header.size(); ++column) {
        by_heading[header[column]].push_back(column);
    }
    std::vector<Twins> twins;
    for (const auto& [heading, columns] : by_heading) {
        if (!heading.empty() && columns.size() == 2) {
            twins.push_back({columns[0], columns[1]});
        }
    }
    std::ranges::sort(twins);
    return twins;
}

/// The international ones if there are two kinds.
std::optional<Twins> twin_ratings(const Survey& survey, std::span<const Twins> twins) {
    const auto holds_ratings = [&](std::size_t column) {
        return survey.share(column, looks_like_rating).mostly() &&
               survey.share(column, [](auto cell) {
                         return cell != "0" && looks_like_rating(cell);
                     }).fitting > 0;
    };
    for (const Topic topic :
         {Topic::international_rating, Topic::rating, Topic::unknown, Topic::national_rating}) {
        for (const Twins& pair : twins) {
            if (player_heading_of(survey.header()[pair[0]]).topic == topic &&
                (topic != Topic::unknown || std::ranges::any_of(pair, holds_ratings))) {
                return pair;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::size_t> infer_pairing_list(const Survey& survey, Meanings& meanings,
                                              const ReadOptions& options) {
    std::vector<Twins> twins = twins_in(survey.header());
    std::vector<std::size_t> results;
    for (std::size_t column = 0; column < survey.width() && !twins.empty(); ++column) {
        // Late in a small event, the lone scores of those who are absent may be most.
        const auto is_result = [](auto cell) {
            return is_board_notation(cell) || parse_score(cell);
        };
        if (survey.share(column, is_board_notation).fitting > 0 &&
            survey.share(column, is_result).mostly()) {
            results.push_back(column);
        }
    }
    if (results.size() != 1) {
        return std::nullopt;
    }
    const auto mean = [&](std::size_t column, Role role) {
        if (!meanings.is_given(column)) {
            meanings.set(column, std::move(role), Meanings::Ground::structure);
        }
    };
    if (meanings.is_open(results[0]) && !meanings.find({}, Topic::result)) {
        mean(results[0], {{}, Topic::result});
    }
    const auto ratings = twin_ratings(survey, twins);
    if (arrange(survey, meanings, options).sides.empty()) {
        // The names may be headed "White" and "Black", and then stand just before the ratings.
        if (ratings && (*ratings)[0] > 0) {
            twins.insert(twins.begin(), {(*ratings)[0] - 1, (*ratings)[1] - 1});
        }
        const auto names = std::ranges::find_if(twins, [&](const Twins& pair) {
            const auto is_name = [](std::string_view cell) {
                return cell.size() > 3 && kind_of_value(cell) == Survey::Kind::text &&
                       cell[0] != '(';
            };
            return std::ranges::all_of(pair, [&](std::size_t column) {
                return meanings.is_open(column) && survey.share(column, is_name).mostly();
            });
        });
        for (int side = 0; side < 2 && names != twins.end(); ++side) {
            mean((*names)[side], {{Party::numbered, side + 1}, Topic::name});
        }
    }
    const std::vector<Side> sides = arrange(survey, meanings, options).sides;
    if (sides.size() == 2 && ratings) {
        const std::size_t left = sides[0][Topic::name] < sides[1][Topic::name] ? 0 : 1;
        mean((*ratings)[0], {sides[left].who, Topic::rating});
        mean((*ratings)[1], {sides[1 - left].who, Topic::rating});
    }
    const auto numbers = std::ranges::find_if(twins, [&](const Twins& pair) {
        return pair != ratings && survey.holds(pair[0], Survey::Kind::numbers) &&
               survey.filled(pair[0]) >= survey.filled(results[0]);
    });
    return numbers == twins.end() ? std::nullopt : std::optional((*numbers)[1]);
}

bool is_unpaired(const Reading& reading, RowCells cells) {
    // chess-results.com may give such a word a negative number.
    const std::string_view number = cell_at(cells, reading.second_number.value_or(cells.size()));
    return (number.empty() || number.starts_with('-')) && !reading.outcomes.empty() &&
           parse_score(cell_at(cells, reading.outcomes[0].column));
}

} // namespace kfactor::detail
