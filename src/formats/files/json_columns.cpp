#include "formats/files/json_columns.hpp"

#include "formats/files/limits.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/tables/vocabulary.hpp"
#include "model/choosing.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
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

bool is_order_of_finish(std::string_view key) {
    return one_of(heading_key(key), {"ranking", "standings", "finishorder", "finishingorder"});
}

bool names_a_party(std::string_view key) {
    return heading_of(key).who.party != Party::nobody;
}

bool is_mark_of_winner(std::string_view key, std::string_view value) {
    return one_of(value, {"true", "false"}) &&
           one_of(heading_key(key), {"winner", "iswinner", "won", "win"});
}

} // namespace

std::string_view singular_heading(std::string_view key) {
    for (std::size_t cut = 0; cut <= 2 && cut < key.size(); ++cut) {
        const std::string_view stem = key.substr(0, key.size() - cut);
        if (one_of(key.substr(stem.size()), {"", "s", "es", "n", "en", "e"}) &&
            heading_of(stem).topic != Topic::unknown) {
            return stem;
        }
    }
    return key;
}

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
    const Topic topic = heading_of(singular_heading(keys_[key].name)).topic;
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
            (topic != Topic::unknown || is_order_of_finish(keys_[key].name) ||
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
        notes.tell_maker(
            fmt::format("Too long to be columns, and not read: {}.", some_names(left_out)));
    }
    number_sides();
    return {};
}

/// A list of games, whose items name their own sides, is none.
bool JsonColumns::lists_sides(std::size_t key) const {
    return keys_[key].most_items > 0 && !keys_[key].is_left_out && !keys_[key].within.empty() &&
           std::ranges::none_of(
               keys_[keys_[key].within.begin()->second].within, [&](const auto& member) {
                   return names_a_party(member.first) &&
                          !is_mark_of_winner(member.first,
                                             keys_[member.second].sample.value_or(""));
               });
}

/// "entries.2.name" as "player.2.name", "teams.1.members.2" as "team.1.player.2", and "winners.2"
/// as "winner.player.2". Empty if the key is not within the list.
std::string JsonColumns::heading_as_side(std::size_t key, std::size_t list) const {
    std::string rest;
    std::string member;
    for (; key != 0 && keys_[key].parent != list; key = keys_[key].parent) {
        rest.insert(0, '.' + keys_[key].name);
        member = keys_[keys_[key].parent].most_items > 0 ? rest : member;
    }
    if (key == 0) {
        return "";
    }
    const std::string& number = keys_[key].name;
    const std::string_view name = singular_heading(keys_[list].name);
    if (names_a_party(name)) {
        return fmt::format("{}.player.{}{}", name, number, rest);
    }
    if (rest.empty()) {
        return fmt::format("{}.{}", is_order_of_finish(name) ? "place" : name, number);
    }
    return member.empty() ? fmt::format("player.{}{}", number, rest)
                          : fmt::format("team.{}.player{}", number, member);
}

bool JsonColumns::try_as_sides(std::span<const std::size_t> lists) {
    std::vector<std::string> renamed = headings_;
    std::vector<std::size_t> marks;
    for (std::size_t key = 1; key < keys_.size(); ++key) {
        for (const std::size_t list : lists.first(keys_[key].column ? lists.size() : 0)) {
            std::string heading = heading_as_side(key, list);
            if (!heading.empty() && is_mark_of_winner(keys_[key].name, *keys_[key].sample)) {
                marks.push_back(key);
            }
            if (!heading.empty()) {
                renamed[*keys_[key].column] = std::move(heading);
            }
        }
    }
    const auto serve = [&] { return makes_a_game(Cells(renamed.begin(), renamed.end())); };
    marks.resize(serve() ? 0 : marks.size());
    for (const std::size_t key : marks) {
        std::string& heading = renamed[*keys_[key].column];
        heading = heading.substr(0, heading.rfind('.')) + ".score";
    }
    if (!serve()) {
        return false;
    }
    for (const std::size_t key : marks) {
        keys_[key].marks_winner = true;
    }
    headings_ = std::move(renamed);
    return true;
}

/// A list of sides may have any name. It is known by making a game where there was none.
void JsonColumns::number_sides() {
    if (makes_a_game(Cells(headings_.begin(), headings_.end()))) {
        return;
    }
    std::vector<std::size_t> teams; // such as "team1" and "team2"
    std::vector<std::size_t> others;
    for (std::size_t key = 1; key < keys_.size(); ++key) {
        if (teams.size() + others.size() < most_lists_tried && lists_sides(key)) {
            const Heading heading = heading_of(singular_heading(keys_[key].name));
            const bool is_team = heading.who.party != Party::nobody && heading.topic == Topic::name;
            (is_team ? teams : others).push_back(key);
        }
    }
    bool is_done = !teams.empty() && try_as_sides(teams);
    for (const std::size_t& list : others) {
        is_done = is_done || try_as_sides({&list, 1});
    }
}

void JsonColumns::fill(const JsonNode& node, std::size_t key, std::span<std::string_view> cells,
                       std::vector<std::string>& unknown) const {
    if (keys_[key].is_left_out || node.is_empty()) {
        return;
    }
    if (node.kind == JsonNode::Kind::plain && keys_[key].column) {
        const std::string_view text = node.text();
        const bool is_mark = keys_[key].marks_winner && one_of(text, {"true", "false"});
        const std::string_view mark = text == "true" ? "1" : "0";
        cells[*keys_[key].column] = is_mark ? mark : text;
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
