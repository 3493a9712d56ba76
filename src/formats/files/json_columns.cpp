#include "formats/files/json_columns.hpp"

#include "formats/files/limits.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/tables/vocabulary.hpp"
#include "model/choosing.hpp"
#include "model/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace {

/// A longer list, or a value of more columns, is the moves or the like, unless it names sides.
constexpr std::size_t longest_plain_list = 20;
constexpr std::size_t widest_plain_value = 200;

/// Bounds the survey's memory. Only what is left out anyway can have so many.
constexpr std::size_t most_keys_surveyed = 100 * most_json_keys;

/// Each list is tried as that of the sides, and a game has few.
constexpr std::size_t most_lists_tried = 10;

/// Calls `visit` with each member's key or item's number, and its value.
template <class Visit>
void for_each_named(const JsonNode& node, Visit visit) {
    std::size_t count = 0;
    for (const JsonNode& child : node) {
        if (node.kind == JsonNode::Kind::list) {
            visit(std::to_string(++count), child);
        } else {
            visit(child.key(), child);
        }
    }
}

/// What comes before the first number in a heading, if something comes after it.
std::string list_in(std::string_view heading) {
    const auto steps = split(heading, '.');
    const auto number = std::ranges::find_if(steps, all_digits);
    return steps.end() - number < 2 ? "" : fmt::to_string(fmt::join(steps.begin(), number, "."));
}

/// "entries.2.name" as "player.2.name", and "teams.1.members.2" as "team.1.player.2".
std::string as_side(std::string_view heading) {
    const auto steps = split(heading, '.');
    const auto side = std::ranges::find_if(steps, all_digits);
    const auto member = std::find_if(side + 1, steps.end(), all_digits);
    return member == steps.end()
               ? fmt::format("player.{}", fmt::join(side, steps.end(), "."))
               : fmt::format("team.{}.player.{}", *side, fmt::join(member, steps.end(), "."));
}

} // namespace

void JsonColumns::survey(const JsonNode& node, std::size_t key) {
    if (node.kind == JsonNode::Kind::plain && keys_[key].sample.value_or("").empty()) {
        keys_[key].sample = node.text().substr(0, longest_json_label);
    }
    std::size_t count = 0;
    for_each_named(node, [&](std::string_view name, const JsonNode& child) {
        if (node.kind == JsonNode::Kind::list) {
            keys_[key].most_items = std::max(keys_[key].most_items, ++count);
        }
        if (const auto known = keys_[key].within.find(name); known != keys_[key].within.end()) {
            survey(child, known->second);
        } else if (keys_[key].within.size() <= most_json_keys &&
                   keys_.size() < most_keys_surveyed) {
            keys_[key].within.emplace(name, keys_.size());
            keys_.push_back({std::string(name), key});
            survey(child, keys_.size() - 1);
        }
    });
}

std::string JsonColumns::heading_at(std::size_t key) const {
    const Key& last = keys_[key];
    const std::string name = last.name.size() > longest_json_label ? "…" : last.name;
    return last.parent == 0 ? name : heading_at(last.parent) + '.' + name;
}

bool JsonColumns::is_about_sides(std::size_t key) const {
    const Topic topic = heading_of(keys_[key].name).topic;
    const auto names_a_player = [](const auto& member) {
        return heading_of(member.first).topic == Topic::name;
    };
    const auto ranks = [](const auto& member) {
        const Topic said = heading_of(member.first).topic;
        return said == Topic::score || said == Topic::place || said == Topic::grade;
    };
    const auto& item = keys_[keys_[key].within.begin()->second].within;
    return topic == Topic::name || topic == Topic::team ||
           (keys_[key].most_items <= most_json_players &&
            (topic != Topic::unknown ||
             (std::ranges::any_of(item, names_a_player) && std::ranges::any_of(item, ranks))));
}

Result<void> JsonColumns::settle(Notes& notes) {
    if (keys_.size() == most_keys_surveyed) {
        return std::unexpected(json_too_large(""));
    }
    for (std::size_t index = keys_.size() - 1; index > 0; --index) {
        Key& key = keys_[index];
        key.width += key.sample ? 1 : 0;
        if (key.most_items > longest_plain_list || key.width > widest_plain_value) {
            key.is_left_out = !is_about_sides(index);
            if (!key.is_left_out && key.most_items > most_json_players) {
                return std::unexpected(json_too_large(""));
            }
        }
        keys_[key.parent].width += key.is_left_out ? 0 : key.width;
    }
    if (keys_.front().width > most_json_keys) {
        return std::unexpected(json_too_large(""));
    }
    std::vector<std::string> left_out;
    for (std::size_t index = 1; index < keys_.size(); ++index) {
        Key& key = keys_[index];
        if (keys_[key.parent].is_left_out) {
            key.is_left_out = true;
        } else if (key.is_left_out) {
            left_out.push_back(heading_at(index));
        } else if (key.sample) {
            key.column = headings_.size();
            headings_.push_back(heading_at(index));
            samples_.push_back(*key.sample);
        }
    }
    if (!left_out.empty()) {
        notes.add(fmt::format("Too long to be columns, and not read: {}.", some_names(left_out)));
    }
    number_sides();
    return {};
}

/// A list of sides may have any name. It is known by making a game where there was none.
void JsonColumns::number_sides() {
    if (makes_a_game(Cells(headings_.begin(), headings_.end()))) {
        return;
    }
    std::set<std::string> tried{""};
    for (const std::string& first : headings_) {
        const std::string list = list_in(first);
        if (tried.size() > most_lists_tried || !tried.insert(list).second) {
            continue;
        }
        std::vector<std::string> renamed = headings_;
        for (std::string& heading : renamed) {
            heading = list_in(heading) == list ? as_side(heading) : heading;
        }
        if (makes_a_game(Cells(renamed.begin(), renamed.end()))) {
            headings_ = std::move(renamed);
            return;
        }
    }
}

void JsonColumns::fill(const JsonNode& node, std::size_t key, std::span<std::string_view> cells,
                       std::vector<std::string>& unknown) const {
    if (keys_[key].is_left_out || node.is_empty()) {
        return;
    }
    if (node.kind == JsonNode::Kind::plain && keys_[key].column) {
        cells[*keys_[key].column] = node.text();
    } else if (node.kind == JsonNode::Kind::plain) {
        unknown.push_back(heading_at(key));
    }
    for_each_named(node, [&](std::string_view name, const JsonNode& child) {
        if (const auto known = keys_[key].within.find(name); known != keys_[key].within.end()) {
            fill(child, known->second, cells, unknown);
        } else if (!child.is_empty()) {
            unknown.push_back(key == 0 ? std::string(name)
                                       : fmt::format("{}.{}", heading_at(key), name));
        }
    });
}

} // namespace kfactor::detail
