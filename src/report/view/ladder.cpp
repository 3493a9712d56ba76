#include "report/view/club.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

/// What the marks in a list mean.
std::string legend_of(const LadderReport& report, const RungOrder& rows) {
    const auto any = [&](auto holds) {
        return std::ranges::any_of(*rows, [&](const Rung* rung) { return holds(*rung); });
    };
    const bool is_below = any([](auto& rung) { return rung.place == 0 && !rung.idle; });
    return joined(any(std::mem_fn(&Rung::provisional))
                      ? std::string("? provisional") + (is_below ? ", and not ranked yet" : "")
                      : "",
                  "; ",
                  any(std::mem_fn(&Rung::idle))
                      ? fmt::format("idle: no game for over {} days", report.idle_days)
                      : "");
}

/// The table of the rungs, and the line that explains its marks.
std::vector<Part> rating_list(std::string_view label, const LadderReport& report,
                              const RungOrder& rows, bool with_movement = false) {
    TableOf<Rung> list(label, schema::rung_keys(*report.system), *rows,
                       {"rank", "rank_then", "name"});
    list.add(
        "id", "Id", Kind::text,
        [id = namesake_ids(std::span(report.players).first(rows->size() > 1 ? rows->size() : 0))](
            const Rung& rung) { return words(id(rung)); });
    list.add("standing");
    list.add("new_rating").mark = std::ranges::any_of(*rows, &Rung::provisional) ? "?" : "";
    if (with_movement) {
        add_movement(list, rows);
    } else {
        list.add({"new_rd", "played", "wins", "draws", "losses", "peak", "last_game"});
    }
    return {std::move(list.table), Line{legend_of(report, rows)}};
}

/// The ranking, then the provisional players and the idle ones; unless another order is asked for.
RungOrder shown_order(const LadderReport& report) {
    std::vector<const Rung*> rows;
    std::ranges::transform(report.players, std::back_inserter(rows),
                           [](const Rung& rung) { return &rung; });
    if (std::ranges::is_sorted(rows, {}, &Rung::rank)) {
        std::ranges::stable_sort(
            rows, {}, [](const Rung* rung) { return std::pair(rung->place == 0, rung->idle); });
    }
    return std::make_shared<const std::vector<const Rung*>>(std::move(rows));
}

Section whole_list(const LadderReport& report) {
    std::set<std::pair<std::string_view, std::string_view>> chosen;
    for (const Course& course : report.courses) {
        chosen.emplace(course.rung.name, course.rung.id);
    }
    const RungOrder rows = shown_order(report);
    const auto facts = [&report, chosen, rows,
                        id = namesake_ids(std::span(report.players))](std::size_t at) {
        const Rung& rung = *(*rows)[at];
        return RowFacts{.highlight = chosen.contains({rung.name, rung.id}) ? "chosen" : "",
                        .player = id(rung).empty() ? rung.name : rung.id,
                        .anchor = anchor_of(report, &rung - report.players.data())};
    };
    auto parts = rating_list("Players", report, rows, report.week.has_value());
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
        auto parts = rating_list("Standing", report,
                                 std::make_shared<const std::vector<const Rung*>>(1, &course.rung));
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
    const auto first = std::ranges::find(report.players, 1U, &Rung::place);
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
    const Weight weight = view.sections.emplace_back(whole_list(report)).weight;
    if (report.week) {
        std::ranges::move(week_sections(report), std::back_inserter(view.sections));
    }
    view.sections.emplace_back(fixtures_section(report)).weight = weight;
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
