// Every place in a JSON text that could hold the games is made into a table, and the tables are
// judged as those of any other file are: by their headings, or else by their structure.

#include "formats/files/json_games.hpp"

#include "formats/files/limits.hpp"
#include "formats/readers.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/tables/vocabulary.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

using JsonKind = JsonNode::Kind;

/// The outermost places are tried first, and each by its first games.
constexpr std::size_t most_places = 200;
constexpr std::size_t games_sampled = 100;

/// What shows that a place holds games, the weakest first.
enum class Evidence : std::uint8_t {
    not_a_table,
    part_of_a_row,
    none,
    lone_game,
    structure,
    headings_of_several, ///< Which a list of standings has too.
    structure_and_name,
    headings_with_group,
    headings_of_two,
};

struct JsonPlace {
    JsonPath path;
    std::vector<const JsonNode*> nodes;
    std::optional<std::size_t> parent;
    bool is_lone = false; ///< No list or keyed object lies on the way to it.
    Evidence evidence = Evidence::not_a_table;
};

/// How a container nests down to its first plain values, and their keys.
struct Layout {
    std::string nesting;
    std::vector<std::string_view> keys;

    explicit Layout(const JsonNode& node) {
        constexpr std::size_t most_keys_compared = 30;
        for (const JsonNode* next = &node; next != nullptr;) {
            const JsonNode& container = *std::exchange(next, nullptr);
            nesting += container.kind == JsonKind::list ? '[' : '{';
            keys.clear();
            bool has_values = false;
            for (const JsonNode& child : container) {
                has_values |= child.kind == JsonKind::plain;
                next = next == nullptr && !child.is_empty() ? &child : next;
                if (keys.size() < most_keys_compared && container.kind == JsonKind::object) {
                    keys.push_back(child.key());
                }
            }
            next = has_values ? nullptr : next;
        }
    }

    bool is_like(const Layout& other) const {
        const auto common = std::ranges::count_if(
            keys, [&](std::string_view key) { return std::ranges::count(other.keys, key) > 0; });
        const std::size_t most = std::max(keys.size(), other.keys.size());
        return nesting == other.nesting && (most == 0 || std::cmp_greater(2 * common, most));
    }
};

/// "round12" as "round#".
std::string without_numbers(std::string_view key) {
    std::string pattern;
    for (const char c : key) {
        if (!is_digit(c) || !pattern.ends_with('#')) {
            pattern += is_digit(c) ? '#' : c;
        }
    }
    return pattern;
}

/// Members that are alike, or whose keys differ only in a number, go together.
std::vector<JsonStep> steps_to_members(std::span<const JsonNode* const> objects) {
    const auto families = std::make_shared<JsonStep::Families>();
    std::vector<JsonStep> steps;
    std::vector<std::pair<Layout, std::string>> firsts;
    for (const JsonNode* object : objects) {
        for (const JsonNode& member : *object) {
            if (member.kind == JsonKind::plain || member.is_empty() ||
                families->contains(member.key())) {
                continue;
            }
            const Layout layout(member);
            const std::string pattern = without_numbers(member.key());
            const std::size_t family =
                std::ranges::find_if(firsts,
                                     [&](const auto& first) {
                                         return (first.second == pattern &&
                                                 first.first.nesting[0] == layout.nesting[0]) ||
                                                first.first.is_like(layout);
                                     }) -
                firsts.begin();
            families->emplace(member.key(), family);
            if (family < steps.size()) {
                steps[family].is_keyed = true;
            } else if (steps.size() < most_places) {
                steps.push_back({member.kind, families, family, std::string(member.key()),
                                 pattern != member.key()});
                firsts.emplace_back(layout, pattern);
            }
        }
    }
    return steps;
}

std::vector<JsonPlace> places_in(const JsonNode& root) {
    std::vector<JsonPlace> places{{.nodes = {&root}, .is_lone = true}};
    for (std::size_t index = 0; index < places.size(); ++index) {
        const auto steps = places[index].nodes[0]->kind == JsonKind::object
                               ? steps_to_members(places[index].nodes)
                               : std::vector<JsonStep>{{JsonKind::object}, {JsonKind::list}};
        for (const JsonStep& step : steps) {
            if (places.size() == most_places) {
                return places;
            }
            JsonPlace place{.path = places[index].path, .parent = index};
            place.path.push_back(step);
            for (const JsonNode* node : places[index].nodes) {
                for (const JsonNode& child : *node) {
                    if (child.kind == step.kind && !child.is_empty() && step.means(child)) {
                        place.nodes.push_back(&child);
                    }
                }
            }
            place.is_lone =
                places[index].is_lone && place.nodes.size() == 1 && (index == 0 || step.families);
            if (!place.nodes.empty()) {
                places.push_back(std::move(place));
            }
        }
    }
    return places;
}

/// What the list around the place is called.
Topic topic_of_list(const JsonPath& path) {
    const std::string_view list = path.size() > 1 ? path[path.size() - 2].key : std::string_view();
    return heading_of(singular_heading(list)).topic;
}

bool is_called_games(const JsonPath& path) {
    return topic_of_list(path) == Topic::game;
}

/// The keys on the way, as in "rounds.matches".
std::string name_of(const JsonPath& path) {
    std::string name;
    for (const JsonStep& step : path) {
        if (step.families) {
            name += (name.empty() ? "" : ".") + (step.is_keyed ? "*" : step.key);
        }
    }
    return name.empty() || name == "*" ? "the top level" : quote(name);
}

bool has_plain_value(const JsonNode& node) {
    bool found = false;
    for (const JsonNode& child : node) {
        found |= child.kind == JsonKind::plain;
    }
    return found;
}

class GameFinder {
public:
    explicit GameFinder(const JsonNode& root) : root_(root), places_(places_in(root)) {}

    Result<JsonTable> find() {
        const JsonPlace* best = &places_.front();
        for (JsonPlace& place : std::span(places_).subspan(1)) {
            place.evidence = evidence_for(place);
            best = is_better(place, *best) ? &place : best;
        }
        if (best->evidence == Evidence::not_a_table) {
            return fail("This JSON holds no list of games.",
                        "Give a list with an object for each game, such as "
                        R"({"white": "Ann", "black": "Bob", "result": "1-0"}.)");
        }
        JsonTable table(best->path);
        KFACTOR_CHECK(table.survey(root_));
        describe(*best, table);
        return table;
    }

private:
    template <class Test>
    bool any_around(const JsonPlace& place, Test test) const {
        return place.parent &&
               (test(places_[*place.parent]) || any_around(places_[*place.parent], test));
    }

    bool lies_within(const JsonPlace& inner, const JsonPlace& outer) const {
        return any_around(inner, [&](const JsonPlace& around) { return &around == &outer; });
    }

    Evidence evidence_for(const JsonPlace& place) const {
        using enum Reading::Shape;
        if (place.path.back().kind == JsonKind::list &&
            (place.is_lone || place.path.back().families || !has_plain_value(*place.nodes[0]))) {
            return Evidence::not_a_table;
        }
        // The sides of a game may each look like one: two partners and a score.
        const Topic subject = topic_of_list(place.path);
        if ((subject == Topic::name || subject == Topic::team) &&
            any_around(place,
                       [](const JsonPlace& around) { return around.evidence >= Evidence::none; })) {
            return Evidence::part_of_a_row;
        }
        JsonTable table(place.path);
        if (!table.survey(root_, games_sampled)) {
            return Evidence::part_of_a_row; // and is refused for its size if there is no other
        }
        const Cells header(table.header().begin(), table.header().end());
        Document sample;
        const auto add = [&](std::size_t line, RowCells cells) {
            const RowCells own = cells.first(table.own_width());
            sample.rows.push_back({line, {own.begin(), own.end()}});
            return Result<void>();
        };
        if (table.own_width() == 0 || (!header.empty() && !add(0, header)) ||
            !table.read(root_, add, games_sampled)) {
            return Evidence::not_a_table;
        }
        const Cells own = cells_of(sample.rows.front());
        const Reading::Shape shape = shape_under(own);
        if (place.is_lone) {
            const bool is_dated = std::ranges::any_of(
                own, [](auto heading) { return heading_of(heading).topic == Topic::date; });
            return shape == two_sides || (shape != none && is_dated) ? Evidence::lone_game
                                                                     : Evidence::not_a_table;
        }
        if (shape != none) {
            return shape == two_sides || shape == own_log ? Evidence::headings_of_two
                                                          : Evidence::headings_of_several;
        }
        return weak_evidence_for(place, shape_under(header), sample);
    }

    /// For a place whose own headings make no game.
    Evidence weak_evidence_for(const JsonPlace& place, Reading::Shape with_group,
                               const Document& sample) const {
        const auto is_within = [&](Evidence least) {
            return any_around(place,
                              [&](const JsonPlace& around) { return around.evidence >= least; });
        };
        const bool is_named = is_called_games(place.path);
        if (is_within(is_named ? Evidence::headings_of_two : Evidence::headings_of_several)) {
            return Evidence::part_of_a_row;
        }
        if (with_group == Reading::Shape::two_sides || with_group == Reading::Shape::own_log) {
            return Evidence::headings_with_group;
        }
        if (promise_of(sample) != Promise::none) {
            return is_named ? Evidence::structure_and_name : Evidence::structure;
        }
        return !is_named && is_within(Evidence::none) ? Evidence::part_of_a_row : Evidence::none;
    }

    bool is_better(const JsonPlace& place, const JsonPlace& best) const {
        if (place.evidence != best.evidence) {
            return place.evidence > best.evidence;
        }
        // The first games of each group, side by side, have the structure of games too.
        if (lies_within(place, best)) {
            return (place.evidence == Evidence::structure || place.evidence == Evidence::none) &&
                   (!place.path.back().families || place.path.back().is_keyed);
        }
        return std::tuple(is_called_games(place.path), place.nodes.size()) >
               std::tuple(is_called_games(best.path), best.nodes.size());
    }

    void describe(const JsonPlace& best, JsonTable& table) const {
        if (best.path.size() > 1) {
            table.notes.tell_maker(fmt::format(
                "The games are taken from {} of the JSON.{}", name_of(best.path),
                table.counts_games() ? " They share lines, so line 1 means the first game." : ""));
        }
        for (const JsonStep& step : std::span(best.path).first(best.path.size() - 1)) {
            warn_of_joining(step, table.notes);
        }
        std::vector<std::string> others;
        for (const JsonPlace& place : places_) {
            const bool is_around = lies_within(best, place);
            const bool is_column =
                place.path.size() == best.path.size() + 1 && lies_within(place, best);
            const bool is_rival = place.evidence == Evidence::lone_game ||
                                  place.evidence > Evidence::structure ||
                                  (place.evidence == Evidence::structure && !is_column &&
                                   best.evidence <= Evidence::structure_and_name);
            if (&place != &best &&
                (is_around ? place.evidence == Evidence::headings_of_two : is_rival)) {
                others.push_back(name_of(place.path));
            }
        }
        if (!others.empty()) {
            table.notes.warn_maker(
                fmt::format("The JSON seems to have games in {} too, which are not "
                            "read. Save them as a file of their own.",
                            listed(others, "and")));
        }
    }

    /// Lists under words, unlike those under dates or numbers, may be "played" and "deleted".
    static void warn_of_joining(const JsonStep& step, Notes& notes) {
        if (!step.is_keyed || without_numbers(step.key) != step.key) {
            return;
        }
        std::vector<std::string> keys;
        for (const auto& [key, family] : *step.families) {
            if (family == step.family) {
                keys.push_back(key);
            }
        }
        notes.warn_maker(
            fmt::format("The games under {} are read as one table.", some_names(keys)));
    }

    const JsonNode& root_;
    std::vector<JsonPlace> places_; ///< The root, then each after its parent.
};

/// A list of plain values, or an object of them by their rows' numbers.
bool is_json_column(const JsonNode& node) {
    bool fits = node.kind != JsonKind::plain && !node.is_empty();
    for (const JsonNode& cell : node) {
        fits &=
            cell.kind == JsonKind::plain && (node.kind == JsonKind::list || all_digits(cell.key()));
    }
    return fits;
}

} // namespace

Result<JsonTable> find_json_games(const JsonNode& root) {
    return GameFinder(root).find();
}

bool turn_json_columns(const JsonNode& root, JsonTree& rows) {
    // Down through wrappers, which have one container beside any plain values.
    std::vector<const JsonNode*> columns{&root};
    while (columns.size() == 1 && (columns[0] == &root || columns[0]->kind == JsonKind::object)) {
        for (const JsonNode& member : *std::exchange(columns, {})[0]) {
            if (member.kind != JsonKind::plain) {
                columns.push_back(&member);
            }
        }
    }
    // Two lists, such as the players and the score, may well be one game.
    const auto fits = [&](const JsonNode* column) {
        return !column->key().empty() && is_json_column(*column) &&
               column->extent == columns[0]->extent;
    };
    if (columns.size() < 2 || !std::ranges::all_of(columns, fits) ||
        (columns.size() == 2 && columns[0]->extent <= 3)) {
        return false;
    }
    rows.add(JsonKind::list, "", "", 1);
    for (std::size_t row = 1; row < columns[0]->extent; ++row) {
        rows.add(JsonKind::object, "", "", 1);
        for (const JsonNode* column : columns) {
            if (column[row].key() != columns[0][row].key() ||
                column->key().size() > longest_json_label) {
                return false;
            }
            rows.add(JsonKind::plain, column->key(), column[row].text(), 1);
        }
        rows.close();
    }
    rows.close();
    return true;
}

} // namespace kfactor::detail
