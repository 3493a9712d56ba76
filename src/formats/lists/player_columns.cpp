#include "formats/lists/player_columns.hpp"

#include "formats/values/profile.hpp"
#include "formats/values/values.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace kfactor::detail {

PlayerColumns::PlayerColumns(const Cells& header) : header_(header.begin(), header.end()) {
    for (std::size_t column = 0; column < header.size(); ++column) {
        const Heading& heading = headings_.emplace_back(player_heading_of(header[column]));
        if (heading.who == Who() && !heading.partner) {
            std::size_t& surest = surest_.try_emplace(heading.topic, column).first->second;
            surest = heading.vagueness < headings_[surest].vagueness ? column : surest;
        }
    }
}

void PlayerColumns::set(std::size_t column, Topic topic) {
    headings_[column] = {{{}, topic}};
    std::erase_if(surest_, [&](const auto& entry) { return entry.second == column; });
    surest_[topic] = column;
}

void PlayerColumns::complete_by_shape(std::span<const Cells> rows, std::size_t end) {
    const auto look_for = [&](Topic topic, auto fits) {
        for (std::size_t column = 1; column < std::min(end, header_.size()); ++column) {
            const auto fitting = std::ranges::count_if(
                rows, [&](const Cells& cells) { return fits(cell_at(cells, column), column); });
            if (2 * fitting > std::ssize(rows)) {
                set(column, topic);
                return true;
            }
        }
        return false;
    };
    // A title is short, so a column of short names is the last resort.
    for (const std::size_t shortest : {4U, 1U}) {
        if (!find(Topic::name)) {
            look_for(Topic::name, [&](std::string_view cell, std::size_t /*column*/) {
                return cell.size() >= shortest && !is_digit(cell[0]);
            });
        }
    }
    if (!event_rating()) {
        rating_by_shape_ = look_for(Topic::rating, [&](std::string_view cell, std::size_t column) {
            using enum Topic;
            constexpr std::array others{birth_year, date, other_date, performance, score, change};
            return looks_like_rating(rating_and_mark(cell).first) &&
                   std::ranges::count(others, headings_[column].topic) == 0 &&
                   !heading_key(header_[column]).ends_with("id");
        });
    }
    if (!find(Topic::federation)) {
        look_for(Topic::federation, [&](std::string_view cell, std::size_t column) {
            // chess-results.com's stands next to the rating, and a club's code seldom does.
            return looks_like_federation(cell) && headings_[column].topic == Topic::unknown &&
                   !header_[column].empty() && column > find(Topic::name) &&
                   (event_rating() == column - 1 || event_rating() == column + 1);
        });
    }
}

std::optional<std::size_t> PlayerColumns::find(Topic topic) const {
    const auto found = surest_.find(topic);
    return found == surest_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> PlayerColumns::event_rating() const {
    for (const Topic topic :
         {Topic::international_rating, Topic::fide_rating, Topic::rating, Topic::national_rating}) {
        const auto column = find(topic);
        if (column && (topic != Topic::rating || !headings_[*column].is_loose())) {
            return column;
        }
    }
    return std::nullopt;
}

void PlayerColumns::doubt_rating(Notes& notes) const {
    if (rating_by_shape_) {
        notes.warn_maker(fmt::format("The column {} is taken for the ratings.",
                                     quote(header_[*event_rating()])));
    }
}

Entrant PlayerColumns::entrant(std::span<const std::string_view> cells) const {
    std::string_view name = in(cells, Topic::name);
    std::string_view title = in(cells, Topic::title);
    if (!title.empty() && headings_[*find(Topic::title)].is_loose() && !is_title(title)) {
        title = ""; // "T" may count ties
    }
    if (const std::string_view first = name.substr(0, name.find('\t'));
        first != name && is_title(first)) {
        title = first;
        name.remove_prefix(first.size());
    }
    for (std::size_t column = 0; column < find(Topic::name) && title.empty(); ++column) {
        const std::string_view cell = cell_at(cells, column);
        title = header_[column].empty() && is_title(cell) ? cell : "";
    }
    return {.name = tidy_name(name),
            .id = player_id(in(cells, Topic::fide_id)),
            .profile = profile_from(title, in(cells, Topic::federation), in(cells, Topic::sex)),
            .team = tidy_name(in(cells, Topic::team))};
}

std::vector<Cells> numbered_rows(std::span<const Row> rows) {
    constexpr std::size_t rows_looked_at = 50;
    std::vector<Cells> numbered;
    for (const Row& row : rows.first(std::min(rows.size(), rows_looked_at))) {
        if (Cells cells = cells_of(row); cells.size() > 3 && all_digits(cells[0])) {
            numbered.push_back(std::move(cells));
        }
    }
    return numbered;
}

std::pair<std::string_view, char> rating_and_mark(std::string_view cell) {
    const bool marked =
        cell.size() > 1 && is_digit(cell[0]) && std::string_view("FENRB*").contains(cell.back());
    return marked ? std::pair(trim(cell.substr(0, cell.size() - 1)), cell.back())
                  : std::pair(cell, ' ');
}

bool looks_like_rating(std::string_view cell) {
    // Start numbers seldom go so high, and ids go higher.
    constexpr int lowest = 700;
    constexpr int highest = 4000;
    const auto number = parse_digits(cell);
    return number == 0 || (number >= lowest && number <= highest);
}

bool looks_like_federation(std::string_view cell) {
    return cell.size() == 3 &&
           std::ranges::all_of(cell, [](char c) { return c >= 'A' && c <= 'Z'; });
}

} // namespace kfactor::detail
