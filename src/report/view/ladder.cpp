#include "kfactor/report/display.hpp"
#include "report/view/cells.hpp"
#include "report/view/club.hpp"
#include "report/view/parts.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <set>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

Column tally_column(std::string_view key, std::string heading, std::span<const Rung> rows,
                    int Rung::* tally) {
    return {.key = key,
            .heading = std::move(heading),
            .cell = [rows, tally](std::size_t at) { return count(rows[at].*tally); },
            .minor = true};
}

/// The table of the rungs, and the line that explains its mark.
std::vector<Part> rating_list(Table table, const System& system, std::span<const Rung> rows) {
    const bool any_provisional = std::ranges::any_of(rows, &Rung::provisional);
    const auto rated = [rows, &system](std::size_t at) {
        return marked(rating(system, rows[at].new_rating), rows[at].provisional, "?");
    };
    const std::string_view ranked_by = system.about().display.ranked_by;
    const int decimals = system.about().scale.decimals;
    table.rows = rows.size();
    table.columns = {
        {"rank", "Rank", Kind::ordinal,
         [rows](std::size_t at) { return rows[at].rank > 0 ? count(rows[at].rank) : Cell(); }},
        {"name", "Name", Kind::name, [rows](std::size_t at) { return words(rows[at].name); }},
        {"id", "Id", Kind::text,
         [id = namesake_ids(rows)](std::size_t at) { return words(id(at)); }},
        {"standing", std::string(ranked_by), Kind::outcome,
         [rows, &system, ranked_by](std::size_t at) {
             return ranked_by.empty()
                        ? Cell()
                        : rating(system, system.standing({.rating = rows[at].new_rating,
                                                          .rd = rows[at].new_rd}));
         }},
        {.key = "new_rating",
         .heading = "Rating",
         .kind = ranked_by.empty() ? Kind::outcome : Kind::number,
         .cell = rated,
         .mark = any_provisional ? "?" : ""},
        {"new_rd", "RD", Kind::number,
         [rows, decimals](std::size_t at) { return fixed(rows[at].new_rd, decimals); }},
        {"played", "Games", Kind::number,
         [rows](std::size_t at) {
             return count(rows[at].wins + rows[at].draws + rows[at].losses);
         }},
        tally_column("wins", "Won", rows, &Rung::wins),
        tally_column("draws", "Drawn", rows, &Rung::draws),
        tally_column("losses", "Lost", rows, &Rung::losses),
        {.key = "peak",
         .heading = "Peak",
         .cell = [rows, &system](std::size_t at) { return rating(system, rows[at].peak); },
         .minor = true,
         .spare = !ranked_by.empty()},
        {.key = "last_game",
         .heading = "Last game",
         .kind = Kind::date,
         .cell = [rows](std::size_t at) { return date(rows[at].last_game); },
         .minor = true}};
    return {std::move(table), Line{any_provisional ? "? provisional" : ""}};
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
                        .player = id(at).empty() ? rung.name : rung.id,
                        .anchor = anchor_of(report, at)};
    };
    std::vector<Part> parts =
        rating_list({.label = "Players", .facts = facts, .lists_players = true}, *report.system,
                    report.players);
    if (report.week) {
        add_movement(*std::get_if<Table>(&parts.front()), report);
    }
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
        auto parts = rating_list({"Standing"}, *report.system, {&course.rung, 1});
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
    if (report.players.empty()) {
        return {};
    }
    const Rung& first = report.players.front();
    return words(joined(first.name, ", ", rating(*report.system, first.new_rating).text));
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
