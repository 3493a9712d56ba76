#include "formats/logs/roles.hpp"

#include "formats/values/values.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

using Role = LogColumns::Role;
using Pair = std::pair<Party, Party>;

/// The ways to call two sides, the surest first.
constexpr std::array<Pair, 6> side_names{{{Party::white, Party::black},
                                          {Party::first, Party::second},
                                          {Party::home, Party::away},
                                          {Party::nobody, Party::opponent},
                                          {Party::winner, Party::loser},
                                          {Party::winner, Party::opponent}}};

/// Words before numbers, since "Home" may head the goals; an id serves if there is no name.
std::optional<std::size_t> name_column(const Sample& sample, const Headings& headings,
                                       Party party) {
    const auto names = headings.all(party, Topic::name);
    const auto worded = std::ranges::find_if(
        names, [&](std::size_t column) { return !holds_numbers(sample, column); });
    if (names.empty()) {
        return headings.find(party, Topic::id);
    }
    return worded == names.end() ? names.front() : *worded;
}

void choose_names(const Sample& sample, const Headings& headings, Roles& roles) {
    int best = 0;
    for (const auto& [one, other] : side_names) {
        const auto first = name_column(sample, headings, one);
        const auto second = name_column(sample, headings, other);
        // A bare "id" is the game's.
        if (!first || !second ||
            (one == Party::nobody && headings[*first].topic == Topic::id &&
             headings[*first].vagueness == 1)) {
            continue;
        }
        const int worth = holds_numbers(sample, *first) && holds_numbers(sample, *second) ? 1 : 2;
        if (worth > best) {
            best = worth;
            roles = {.first = one, .second = other};
            roles.columns.set(one == Party::winner ? Role::winner : Role::white, first);
            roles.columns.set(one == Party::winner ? Role::loser : Role::black, second);
        }
    }
    // A table of pairings has "Name" on either side of the result, and may keep "White" for a
    // number.
    if (const auto twins = headings.all(Party::nobody, Topic::name);
        best < 2 && twins.size() == 2 && sample.header[twins[0]] == sample.header[twins[1]]) {
        roles = {.first = Party::first, .second = Party::second};
        roles.columns.set(Role::white, twins[0]);
        roles.columns.set(Role::black, twins[1]);
    }
}

/// A side's own heading for the topic, or else that of another way to call it: "team1" goes with
/// "home_score".
std::optional<std::size_t> column_of_side(const Headings& headings, const Roles& roles, bool second,
                                          Topic topic) {
    std::vector<Party> parties{second ? roles.second : roles.first};
    for (const Pair& pair :
         std::span(side_names)
             .first(roles.first >= Party::white && roles.first <= Party::home ? 3 : 0)) {
        parties.push_back(second ? pair.second : pair.first);
    }
    for (const Party party : parties) {
        for (const std::size_t column : headings.all(party, topic)) {
            if (!roles.columns.takes(column)) {
                return column;
            }
        }
    }
    return std::nullopt;
}

/// Columns of both sides. One alone is something else, such as the whole result under "Score".
void choose_scores(const Sample& sample, const Headings& headings, Roles& roles) {
    for (const Topic topic : {Topic::score, Topic::result, Topic::name}) {
        const auto first = column_of_side(headings, roles, false, topic);
        const auto second = column_of_side(headings, roles, true, topic);
        if (first && second &&
            (topic == Topic::score ||
             (holds_numbers(sample, *first) && holds_numbers(sample, *second)))) {
            roles.columns.set(Role::white_score, first);
            roles.columns.set(Role::black_score, second);
            return;
        }
    }
    // Beside a result, two "Pts." are the standings.
    if (const auto twins = headings.all(Party::nobody, Topic::score);
        twins.size() == 2 && sample.header[twins[0]] == sample.header[twins[1]] &&
        !headings.find(Party::nobody, Topic::result)) {
        roles.columns.set(Role::white_score, twins[0]);
        roles.columns.set(Role::black_score, twins[1]);
    }
}

void choose_facts_of_sides(const Headings& headings, Roles& roles) {
    LogColumns& columns = roles.columns;
    for (const auto& [topic, first, second] :
         {std::tuple{Topic::rating, Role::white_rating, Role::black_rating},
          {Topic::id, Role::white_id, Role::black_id},
          {Topic::title, Role::white_title, Role::black_title},
          {Topic::change, Role::white_change, Role::black_change},
          {Topic::uscf, Role::white_uscf, Role::black_uscf}}) {
        columns.set(second, column_of_side(headings, roles, true, topic));
        // A bare "id" or "title" is the game's, unless the opponent has one too.
        if (roles.first != Party::nobody || topic == Topic::rating || columns.has(second)) {
            columns.set(first, column_of_side(headings, roles, false, topic));
        }
    }
    // A table of pairings has a plain "Rtg" after each name.
    for (const auto& [name, rating] :
         {std::pair{Role::white, Role::white_rating}, {Role::black, Role::black_rating}}) {
        const std::size_t next = columns[name] + 1;
        if (columns.has(name) && !columns.has(rating) && next < headings.size() &&
            !columns.takes(next) && headings[next].party == Party::nobody &&
            headings[next].topic == Topic::rating) {
            columns.set(rating, next);
        }
    }
}

} // namespace

bool holds_numbers(const Sample& sample, std::size_t column) {
    return sample.fit(column, [](std::string_view cell) { return parse_number(cell).has_value(); })
        .mostly();
}

void choose_terms(const Headings& headings, const UsableColumns& usable, Roles& roles) {
    LogColumns& columns = roles.columns;
    for (const TermColumn& term : term_columns) {
        columns.set(term.role,
                    usable.*term.wish ? headings.find(Party::nobody, term.topic) : std::nullopt);
    }
    if (usable.scale.grades && !columns.has(Role::white_rating)) {
        columns.set(Role::white_rating, column_of_side(headings, roles, false, Topic::grade));
        columns.set(Role::black_rating, columns.has_field()
                                            ? std::nullopt
                                            : column_of_side(headings, roles, true, Topic::grade));
    }
}

Roles roles_in(const Sample& sample, const Headings& headings) {
    Roles roles;
    choose_names(sample, headings, roles);
    choose_scores(sample, headings, roles);
    choose_facts_of_sides(headings, roles);

    LogColumns& columns = roles.columns;
    if (!columns.has(Role::winner)) {
        const auto named = headings.find(Party::winner, Topic::name);
        columns.set(Role::winner, named ? named : headings.find(Party::winner, Topic::id));
    }
    for (const auto& [topic, role] : {std::pair{Topic::draw, Role::draw},
                                      {Topic::round, Role::round},
                                      {Topic::event, Role::event},
                                      {Topic::speed, Role::speed},
                                      {Topic::time, Role::time},
                                      {Topic::rated, Role::rated},
                                      {Topic::site, Role::site},
                                      {Topic::variant, Role::variant}}) {
        columns.set(role, headings.find(Party::nobody, topic));
    }
    if (!columns.has(Role::draw)) {
        columns.set(Role::draw, headings.find(Party::winner, Topic::draw));
    }
    if (roles.second == Party::opponent && roles.first == Party::nobody) {
        columns.set(Role::colour, headings.find(Party::nobody, Topic::colour));
    }

    roles.results = headings.all(Party::nobody, Topic::result);
    std::ranges::copy(headings.all(Party::nobody, Topic::score), std::back_inserter(roles.results));
    if (const auto firsts = column_of_side(headings, roles, false, Topic::result)) {
        roles.results.push_back(*firsts);
    }
    std::erase_if(roles.results, [&](std::size_t column) { return columns.takes(column); });
    std::ranges::stable_partition(roles.results,
                                  [&](std::size_t column) { return !headings[column].is_loose(); });
    columns.set(Role::result,
                roles.results.empty() ? std::nullopt : std::optional(roles.results.front()));
    return roles;
}

} // namespace kfactor::detail
