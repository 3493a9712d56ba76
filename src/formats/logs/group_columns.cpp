#include "formats/logs/group_columns.hpp"

#include "formats/values/values.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

namespace kfactor::detail {
namespace {

using Role = LogColumns::Role;
using ByNumber = std::map<int, std::size_t>;

constexpr std::string_view place_headings = "place placement position pos rank finish platz";

std::string_view ordinal_ending(int number) {
    constexpr std::array<std::string_view, 4> endings{"th", "st", "nd", "rd"};
    return endings[number % 10 > 3 || number / 10 % 10 == 1 ? 0 : number % 10];
}

/// The columns whose headings have a number, by what the rest of the heading says.
struct Numbered {
    ByNumber players;
    ByNumber scores;
    ByNumber places;
    ByNumber finishers; ///< "first", "2nd".

    explicit Numbered(std::span<const std::string> keys) {
        for (std::size_t column = 0; column < keys.size(); ++column) {
            add(keys[column], column);
        }
    }

    void add(std::string key, std::size_t column) {
        constexpr std::array<std::string_view, 10> ordinals{"first", "second", "third",   "fourth",
                                                            "fifth", "sixth",  "seventh", "eighth",
                                                            "ninth", "tenth"};
        key.resize(key.size() - (key.ends_with("place") && !key.starts_with('p') ? 5 : 0));
        const auto place =
            std::ranges::find(ordinals, key == "winner" ? "first" : key) - ordinals.begin();
        if (std::cmp_less(place, ordinals.size())) {
            finishers.emplace(place + 1, column);
        }
        const auto digits = std::ranges::find_if(key, is_digit);
        const auto end = std::find_if_not(digits, key.end(), is_digit);
        const auto number = parse_digits({digits, end});
        if (!number) {
            return;
        }
        key.erase(digits, end);
        const Heading heading = heading_of(key);
        const std::array rest{replace_all(key, "player", "")};
        if (key == ordinal_ending(*number)) { // "1.Rd" is a round
            finishers.emplace(*number, column);
        } else if (key == "p" || (heading.party == Party::nobody && heading.topic == Topic::name)) {
            players.emplace(*number, column);
        } else if (heading.party == Party::nobody && heading.topic == Topic::score) {
            scores.emplace(*number, column);
        } else if (key == "pplace" || find_column(rest, place_headings)) {
            places.emplace(*number, column);
        }
    }
};

std::optional<LogColumns> side_by_side(const Numbered& numbered) {
    const bool by_place = numbered.places.size() > 1;
    const ByNumber& values = by_place ? numbered.places : numbered.scores;
    LogColumns columns;
    columns.field.by_place = by_place;
    for (const auto& [number, column] : numbered.players) {
        if (!values.contains(number)) {
            return std::nullopt;
        }
        columns.field.players.push_back(column);
        columns.field.values.push_back(values.at(number));
    }
    return numbered.players.size() > (by_place ? 1 : 2) ? std::optional(columns) : std::nullopt;
}

std::optional<LogColumns> in_order_of_finish(const Numbered& numbered) {
    const ByNumber& finishers = numbered.finishers.empty() && numbered.players.empty()
                                    ? numbered.places
                                    : numbered.finishers;
    if (!finishers.contains(1) || !finishers.contains(2)) {
        return std::nullopt;
    }
    LogColumns columns;
    columns.field.by_place = true;
    for (const auto& finisher : finishers) {
        columns.field.players.push_back(finisher.second);
    }
    return columns;
}

std::optional<LogColumns> row_by_row(std::span<const std::string> keys, const Headings& headings) {
    const auto game = find_column(
        keys,
        "gameid matchid playid raceid gameno gamenumber matchno game match race heat partie spiel");
    const auto team = find_column(keys, "team side teamid mannschaft");
    const auto player =
        find_column(keys, "player playername name username user driver spieler jugador joueur");
    const auto place = find_column(keys, place_headings);
    auto value = place ? place : headings.find(Party::nobody, Topic::result);
    value = value ? value : headings.find(Party::nobody, Topic::score);
    if (!game || (!player && !team) || !value) {
        return std::nullopt;
    }
    LogColumns columns;
    columns.field = {{player ? *player : *team}, {*value}, place.has_value()};
    columns.set(Role::game, game);
    columns.set(Role::team, player ? team : std::nullopt);
    columns.set(Role::white_rating, headings.find(Party::nobody, Topic::rating));
    columns.set(Role::white_id, find_column(keys, "playerid"));
    return columns;
}

} // namespace

std::optional<LogColumns> field_columns_in(std::span<const std::string_view> header) {
    const std::vector<std::string> keys = heading_keys(header);
    const Numbered numbered(keys);
    const Headings headings(header);
    auto columns = side_by_side(numbered);
    if (!columns && !roles_in({{header.begin(), header.end()}}, headings).columns.complete() &&
        !headings.find(Party::opponent, Topic::name) &&
        !headings.find(Party::opponent, Topic::rating)) {
        columns = headings.find(Party::nobody, Topic::name) ? row_by_row(keys, headings)
                                                            : in_order_of_finish(numbered);
    }
    if (columns) {
        columns->set(Role::event, headings.find(Party::nobody, Topic::event));
        columns->set(Role::round, headings.find(Party::nobody, Topic::round));
        columns->set(Role::speed, headings.find(Party::nobody, Topic::speed));
    }
    return columns;
}

void choose_partners(const Sample& sample, const Headings& headings, Roles& roles) {
    LogColumns& columns = roles.columns;
    const std::array firsts{columns[columns.first()], columns[columns.second()]};
    const auto has_names = [&](std::size_t column) {
        return holds_numbers(sample, column) == holds_numbers(sample, firsts[0]);
    };
    // Beside a team's own name, its players are only a remark.
    if (!columns.complete() ||
        std::ranges::count_if(headings.all(roles.second, Topic::name), has_names) > 1) {
        return;
    }
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const Heading& heading = headings[column];
        const bool is_further = heading.party == Party::third && heading.topic == Topic::name;
        const bool is_second_winner =
            heading.partner_of == Party::winner && heading.party == Party::second;
        if ((!is_further && !is_second_winner) || columns.takes(column) || !has_names(column)) {
            continue;
        }
        if (heading.partner_of != Party::nobody) {
            if (heading.partner_of == roles.first || heading.partner_of == roles.second) {
                columns.partners[heading.partner_of == roles.first ? 0 : 1].push_back(column);
            }
        } else if (std::ranges::none_of(sample.header[column], is_digit)) {
            // A plain "Partner" belongs to the nearest player on its left.
            const bool second = firsts[1] < column && (firsts[0] > column || firsts[0] < firsts[1]);
            columns.partners[second ? 1 : 0].push_back(column);
        }
    }
}

} // namespace kfactor::detail
