#include "formats/tables/reading.hpp"

#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {

std::vector<std::pair<std::size_t, Role>> Reading::roles() const {
    std::vector<std::pair<std::size_t, Role>> all;
    const auto add = [&](const TopicColumns& columns, Who who, const std::string& owner) {
        for (std::uint8_t index = 0; index < topics_of_games; ++index) {
            if (const auto topic = static_cast<Topic>(index); columns.has(topic)) {
                all.emplace_back(columns[topic], Role{who, topic, false, owner});
            }
        }
    };
    add(game, {}, "");
    for (const Side& side : sides) {
        add(side, side.who, side.owner);
        for (const std::size_t column : side.partners) {
            all.emplace_back(column, Role{side.who, Topic::name, true});
        }
    }
    for (const Outcome& outcome : outcomes) {
        for (const std::size_t column : outcome.sets) {
            all.emplace_back(column, Role{{}, Topic::set});
        }
        if (!outcome.sets.empty()) {
            continue;
        }
        if (outcome.kind == Outcome::Kind::result) {
            all.emplace_back(outcome.column, Role{{}, Topic::result});
        } else if (outcome.kind != Outcome::Kind::scores) {
            const Party party =
                outcome.kind == Outcome::Kind::winner ? Party::winner : Party::loser;
            all.emplace_back(outcome.column, Role{{party}, Topic::name});
        }
    }
    std::ranges::stable_sort(all, {}, &std::pair<std::size_t, Role>::first);
    return all;
}

bool Reading::takes(std::size_t column) const {
    const auto is_among = [&](const TopicColumns& columns) {
        for (std::uint8_t topic = 0; topic < topics_of_games; ++topic) {
            if (columns[static_cast<Topic>(topic)] == column) {
                return true;
            }
        }
        return false;
    };
    return is_among(game) ||
           std::ranges::any_of(outcomes,
                               [&](const Outcome& outcome) {
                                   return outcome.column == column ||
                                          std::ranges::count(outcome.sets, column) > 0;
                               }) ||
           std::ranges::any_of(sides, [&](const Side& side) {
               return is_among(side) || std::ranges::count(side.partners, column) > 0;
           });
}

std::string column_label(std::string_view heading, std::size_t column) {
    return heading.empty() ? fmt::format("column {}", column + 1) : quote(heading);
}

std::string Reading::label(std::size_t column) const {
    return column_label(column < headings.size() ? headings[column] : "", column);
}

} // namespace kfactor::detail
