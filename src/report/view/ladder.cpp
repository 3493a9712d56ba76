#include "report/view/club.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

/// The table of the rungs, and the line that explains its mark.
std::vector<Part> rating_list(std::string_view label, const System& system,
                              std::span<const Rung> rows, bool with_movement = false) {
    const bool any_provisional = std::ranges::any_of(rows, &Rung::provisional);
    TableOf list(label, schema::rung_keys(system), rows, {"rank", "rank_then", "name"});
    list.add("id", "Id", Kind::text,
             [id = namesake_ids(rows)](const Rung& rung) { return words(id(rung)); });
    list.add("standing");
    list.add("new_rating").mark = any_provisional ? "?" : "";
    if (with_movement) {
        add_movement(list, rows);
    } else {
        list.add({"new_rd", "played", "wins", "draws", "losses", "peak", "last_game"});
    }
    return {std::move(list.table), Line{any_provisional ? "? provisional" : ""}};
}

Section whole_list(const LadderReport& report) {
    std::set<std::pair<std::string_view, std::string_view>> chosen;
    for (const Course& course : report.courses) {
        chosen.emplace(course.rung.name, course.rung.id);
    }
    const auto facts = [&report, chosen,
                        id = namesake_ids(std::span(report.players))](std::size_t at) {
        const Rung& rung = report.players[at];
        return RowFacts{.highlight = chosen.contains({rung.name, rung.id}) ? "chosen" : "",
                        .player = id(rung).empty() ? rung.name : rung.id,
                        .anchor = anchor_of(report, at)};
    };
    auto parts = rating_list("Players", *report.system, report.players, report.week.has_value());
    Table& table = *std::get_if<Table>(&parts.front());
    table.facts = facts;
    // Where the list goes by a standing, the rating is only a part of that.
    const bool by_standing =
        table.rows > 0 &&
        !std::ranges::find(table.columns, "standing", &Column::key)->cell(0).text.empty();
    make_sortable(table, {{"name", "name"},
                          {by_standing ? "standing" : "new_rating", "rating"},
                          {"change_since", "change"},
                          {"played", "games"},
                          {"wins", "wins"},
                          {"draws", "draws"},
                          {"losses", "losses"},
                          {"peak", "peak"},
                          {"last_game", "last-game"}});
    parts.insert(parts.begin(),
                 selection_line(report.players.size(), report.pool_size, report.selection));
    return {"players", "Rating list", std::move(parts),
            report.courses.empty() && !report.suggestion ? Weight::main : Weight::supplement};
}

/// The chosen players in one chart, and then each one's games.
void add_courses(View& view, const LadderReport& report) {
    std::vector<std::vector<CoursePoint>> ratings;
    std::vector<NamedCourse> named;
    ratings.reserve(report.courses.size());
    named.reserve(report.courses.size());
    for (const Course& course : report.courses) {
        named.push_back({course.rung.name, ratings.emplace_back(points_of(course))});
    }
    view.sections.push_back(
        {"courses", "Rating over time", {course_chart(named)}, Weight::supplement});
    for (std::size_t at = 0; at < named.size(); ++at) {
        const Course& course = report.courses[at];
        auto parts = rating_list("Standing", *report.system, {&course.rung, 1});
        parts.emplace_back(course_chart({&named[at], 1}));
        parts.emplace_back(rivals_table(course.rivals));
        parts.emplace_back(dated_games_table(*report.system, course.rows));
        for (Part& part : parts) {
            if (auto* table = std::get_if<Table>(&part)) {
                table->owner = course.rung.name;
            }
        }
        view.sections.push_back(
            {"course", "Games of " + course.rung.name, std::move(parts), Weight::detail});
    }
}

Cell leader(const LadderReport& report) {
    const auto first = std::ranges::find(report.players, 1U, &Rung::rank);
    return first == report.players.end()
               ? Cell()
               : words(joined(first->name, ", ", rating(*report.system, first->new_rating).text));
}

} // namespace

View view_of(const LadderReport& report) {
    const std::string settings = fmt::to_string(fmt::join(report.settings, ", "));
    const std::string since = report.week ? "Games since " + to_string(report.week->since) : "";
    const Cell recent = report.week ? count(report.week->played) : Cell();
    View view{.headline = {report.heading.empty() ? "Rating list" : report.heading,
                           joined(list_title(*report.system, report.context), ", ", settings),
                           count(report.pool_size), report.pool_size == 1 ? "player" : "players"},
              .figures = {{"Games", count(report.played)},
                          {since, recent},
                          {"K", number(report.k)},
                          {"Leader", leader(report)}},
              .sections = tuning_sections(report),
              .notes = report.notes};
    const std::string counts = fmt::format(
        "{}. Players: {}. Games: {}.",
        joined(joined(list_title(*report.system, report.context), ", K ", number(report.k).text),
               ", ", settings),
        report.pool_size,
        joined(std::to_string(report.played), ". ", joined(since, ": ", recent.text)));
    view.sections.push_back({"answer",
                             "",
                             {restated(report.heading), Line{counts, Line::Kind::headline},
                              left_out(report.findings)}});
    view.sections.push_back(suggestion_section(report));
    view.sections.push_back(head_to_head_section(report));
    add_courses(view, report);
    if (report.week) {
        std::ranges::move(week_sections(report), std::back_inserter(view.sections));
    }
    view.sections.push_back(whole_list(report));
    view.sections.push_back(fixtures_section(report));
    view.sections.back().weight = view.sections[view.sections.size() - 2].weight;
    return tidied(std::move(view));
}

View whole_view_of(const LadderReport& report) {
    View view = view_of(report);
    if (report.week) {
        std::ranges::move(career_sections(report), std::back_inserter(view.sections));
    }
    return tidied(std::move(view));
}

} // namespace kfactor::view
