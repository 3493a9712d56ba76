#include "formats/files/json_table.hpp"

#include "formats/files/limits.hpp"
#include "formats/readers.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/tables/vocabulary.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace kfactor::detail {
namespace {

/// Stands for the key under which a group or game is filed. No member is shared under it.
constexpr std::string_view filing_key;

/// A group with more values of its own is a table of something else.
constexpr std::size_t most_group_values = 100;

bool is_a_date(std::string_view text) {
    return kind_of_value(text) == Survey::Kind::dates;
}

/// Whether what is so of a group is so of each of its games. Its winner, name or id is not.
bool passes_to_games(Topic topic) {
    using enum Topic;
    return std::ranges::count(std::array{unknown, date, time, round, event, speed, season, variant,
                                         rated, neutral, period, k},
                              topic) > 0;
}

/// A whole file's values are mostly about the file: when it was made, or a program's settings.
bool passes_from_file(Topic topic, std::string_view sample) {
    return topic == Topic::date
               ? is_a_date(sample)
               : topic == Topic::event || topic == Topic::round || topic == Topic::speed;
}

} // namespace

bool JsonStep::means(const JsonNode& node) const {
    if (!families) {
        return true;
    }
    const auto known = families->find(node.key());
    return known == families->end() ? is_keyed && node.kind == kind : known->second == family;
}

void JsonTable::share(std::size_t depth, std::string_view key, std::string_view text) {
    if (text.empty() || std::max(key.size(), text.size()) > longest_json_label) {
        return;
    }
    auto& keys = groups_[depth].keys;
    const auto known = keys.find(key);
    if (known != keys.end()) {
        if (known->second.column) {
            shared_.emplace_back(*known->second.column, text);
        }
    } else if (keys.size() >= most_group_values && key != filing_key) {
        return;
    } else if (is_surveyed_) {
        late_keys_.emplace_back(key);
    } else {
        keys.emplace(key, GroupKey{std::string(text)});
    }
}

void JsonTable::share_values(const JsonNode& group, std::size_t depth) {
    for (const JsonNode& member : group) {
        if (member.kind == JsonNode::Kind::plain && member.key() != filing_key) {
            share(depth, member.key(), member.text());
        } else if (member.kind == JsonNode::Kind::object && !path_[depth].means(member)) {
            // "info": {"date": ...}
            for (const JsonNode& detail : member) {
                if (detail.key() == "date") {
                    share(depth, fmt::format("{}.date", member.key()), detail.text());
                }
            }
        }
    }
}

/// As pandas and databases write it, beside the rows.
void JsonTable::take_header(const JsonNode& group) {
    for (const JsonNode& member : group) {
        if (header_beside_.empty() && member.kind == JsonNode::Kind::list &&
            one_of(lower(member.key()), {"columns", "cols", "header", "headers", "fields"})) {
            for (const JsonNode& heading : member) {
                const bool is_described = heading.begin() != heading.end();
                header_beside_.emplace_back((is_described ? *heading.begin() : heading).text());
            }
        }
    }
}

/// Returns false once `visit` has.
bool JsonTable::walk(const JsonNode& node, std::size_t depth, const Visit& visit) {
    if (depth == path_.size()) {
        return visit(node);
    }
    const JsonStep& step = path_[depth];
    const std::size_t from_above = shared_.size();
    groups_[depth].count += is_surveyed_ ? 0 : 1;
    if (node.kind == JsonNode::Kind::object) {
        share_values(node, depth);
        if (!is_surveyed_ && path_.back().kind == JsonNode::Kind::list) {
            take_header(node);
        }
    }
    const std::size_t from_here = shared_.size();
    bool goes_on = true;
    for (const JsonNode& child : node) {
        if (!goes_on || child.is_empty() || !step.means(child)) {
            continue;
        }
        if (child.kind == step.kind) {
            share(depth, filing_key, step.is_keyed ? child.key() : "");
            goes_on = walk(child, depth + 1, visit);
            shared_.resize(from_here);
        } else if (!std::exchange(has_told_of_stray_, true)) {
            notes.warn_maker(
                fmt::format("A value on line {} is not laid out as the games around it "
                            "are. It is not read, nor is any like it.",
                            child.line));
        }
    }
    shared_.resize(from_above);
    return goes_on;
}

/// A group's key or name is a round under "rounds", and an event under "events".
std::string JsonTable::group_heading(std::size_t depth, std::string_view key) const {
    if (key != filing_key && !one_of(lower(key), {"name", "title", "number"})) {
        return std::string(key);
    }
    const std::string& sample = groups_[depth].keys.find(key)->second.sample;
    if (is_a_date(sample)) {
        return "date";
    }
    const std::size_t steps_up = key == filing_key ? 1 : 2;
    const std::string_view stem =
        trim(std::string_view(sample).substr(0, sample.find_first_of("0123456789")));
    for (const std::string_view word :
         {depth < steps_up ? "" : singular_heading(path_[depth - steps_up].key), stem}) {
        const Topic topic = heading_of(word).topic;
        if (topic == Topic::round || topic == Topic::event || topic == Topic::season) {
            return to_string(Role{{}, topic});
        }
    }
    const std::string_view filed_as = depth + 1 == path_.size() ? "key" : "group";
    return std::string(key != filing_key ? key : filed_as);
}

void JsonTable::add_group_columns() {
    bool has_dates = false;
    for (std::size_t column = 0; column < own_width(); ++column) {
        const Heading heading = heading_of(headings_[column]);
        has_dates |= heading.topic == Topic::date &&
                     (!heading.is_loose() || is_a_date(columns_.samples()[column]));
    }
    // The group may name a side, as in one player's list of games.
    std::vector<std::string> all = headings_;
    for (std::size_t depth = 0; depth < groups_.size(); ++depth) {
        for (const auto& entry : groups_[depth].keys) {
            all.push_back(group_heading(depth, entry.first));
        }
    }
    const bool needs_all = !makes_a_game(Cells(headings_.begin(), headings_.end())) &&
                           makes_a_game(Cells(all.begin(), all.end()));

    for (std::size_t depth = groups_.size(); depth-- > 0;) {
        const bool had_dates = has_dates;
        for (auto& [key, shared] : groups_[depth].keys) {
            std::string heading = group_heading(depth, key);
            const Topic topic = heading_of(heading).topic;
            const bool is_of_file = groups_[depth].count == 1 && key != filing_key;
            if (is_of_file && !passes_from_file(topic, shared.sample) &&
                (!needs_all || topic == Topic::unknown)) {
                continue;
            }
            if (!needs_all && !passes_to_games(topic)) {
                heading.insert(0, "group.");
            }
            const auto same = std::ranges::find(headings_, heading);
            if (same == headings_.end() && topic == Topic::date && had_dates) {
                continue;
            }
            has_dates |= topic == Topic::date && is_a_date(shared.sample);
            shared.column = same - headings_.begin();
            if (same == headings_.end()) {
                headings_.push_back(std::move(heading));
            }
        }
    }
}

Result<void> JsonTable::survey(const JsonNode& root, std::size_t most) {
    std::size_t last_line = 0;
    walk(root, 0, [&](const JsonNode& game) {
        columns_.survey(game);
        shares_lines_ |= std::exchange(last_line, game.line) == game.line;
        return --most > 0;
    });
    is_surveyed_ = true;
    KFACTOR_CHECK(columns_.settle(notes));
    headings_ = columns_.headings();
    if (header_beside_.size() == headings_.size()) {
        headings_ = header_beside_;
    }
    add_group_columns();
    return {};
}

std::span<const std::string> JsonTable::header() const {
    const bool is_named =
        path_.back().kind == JsonNode::Kind::object || header_beside_.size() == own_width();
    return std::span(headings_).first(is_named ? headings_.size() : 0);
}

/// A file that is too long to be surveyed whole may bring new keys.
Result<void> JsonTable::report_late_keys(std::size_t line) {
    for (const std::string& key : std::exchange(late_keys_, {})) {
        const auto is_in_same_list =
            [&, list = key.substr(0, key.rfind('.') + 1)](const std::string& heading) {
                return !list.empty() && heading.starts_with(list);
            };
        // The sides' list may have been given another name.
        const bool is_side = all_digits(key.substr(key.rfind('.') + 1)) &&
                             std::ranges::none_of(headings_, is_in_same_list);
        if (is_side || heading_of(key).topic != Topic::unknown) {
            return fail_at(
                line, "The key " + quote(key) + " first appears here, too late to become a column.",
                "Give it in the first line too, with null.");
        }
        if (!std::exchange(has_told_of_late_key_, true)) {
            notes.warn_maker(
                fmt::format("The key {} first appears on line {}, too late to become a "
                            "column. It is not read, nor is any later new key.",
                            quote(key), line));
        }
    }
    return {};
}

Result<void> JsonTable::read(const JsonNode& root, const JsonRowHandler& handle, std::size_t most) {
    const bool is_sample = most != std::numeric_limits<std::size_t>::max();
    Result<void> outcome;
    Cells cells;
    walk(root, 0, [&](const JsonNode& game) {
        cells.assign(headings_.size(), {});
        for (const auto& [column, text] : shared_) {
            cells[column] = text;
        }
        columns_.fill(game, cells, late_keys_);
        outcome = is_sample ? Result<void>() : report_late_keys(game.line);
        outcome = outcome ? handle(shares_lines_ ? ++rows_ : game.line, cells) : outcome;
        return outcome && --most > 0;
    });
    return outcome;
}

} // namespace kfactor::detail
