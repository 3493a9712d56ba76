#include "kfactor/report/display.hpp"
#include "report/view/cells.hpp"
#include "report/view/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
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

/// Gives the id of a rung that shares its name with another, and nothing for the rest.
auto namesake_ids(std::span<const Rung> rows) {
    auto uses = std::make_shared<std::map<std::string_view, int>>();
    for (const Rung& rung : rows) {
        if (!rung.id.empty()) {
            ++(*uses)[rung.name];
        }
    }
    return [rows, uses](std::size_t at) {
        return !rows[at].id.empty() && uses->at(rows[at].name) > 1 ? rows[at].id : "";
    };
}

/// The table of the rungs, and the line that explains its mark.
std::vector<Part> rating_list(Table table, const System& system, std::span<const Rung> rows) {
    const bool any_provisional = std::ranges::any_of(rows, &Rung::provisional);
    const auto rated = [rows, &system](std::size_t at) {
        return marked(rating(system, rows[at].new_rating), rows[at].provisional, "?");
    };
    table.rows = rows.size();
    table.columns = {
        {"rank", "Rank", Kind::ordinal,
         [rows](std::size_t at) { return rows[at].rank > 0 ? count(rows[at].rank) : Cell(); }},
        {"name", "Name", Kind::name, [rows](std::size_t at) { return words(rows[at].name); }},
        {"id", "Id", Kind::text,
         [id = namesake_ids(rows)](std::size_t at) { return words(id(at)); }},
        {.key = "new_rating",
         .heading = "Rating",
         .kind = Kind::outcome,
         .cell = rated,
         .mark = any_provisional ? "?" : ""},
        {"new_rd", "RD", Kind::number,
         [rows](std::size_t at) { return number(rows[at].new_rd, 0); }},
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
         .minor = true},
        {.key = "last_game",
         .heading = "Last game",
         .kind = Kind::date,
         .cell = [rows](std::size_t at) { return date(rows[at].last_game); },
         .minor = true}};
    return {std::move(table), Line{any_provisional ? "? provisional" : ""}};
}

Section whole_list(const LadderReport& report) {
    const auto facts = [&report, id = namesake_ids(report.players)](std::size_t at) {
        const Rung& rung = report.players[at];
        const bool chosen = std::ranges::any_of(report.courses, [&](const Course& course) {
            return course.rung.name == rung.name && course.rung.id == rung.id;
        });
        return RowFacts{.highlight = chosen ? "chosen" : "",
                        .player = id(at).empty() ? rung.name : rung.id};
    };
    return {"players", "Rating list",
            rating_list({.label = "Players", .facts = facts, .lists_players = true}, *report.system,
                        report.players),
            report.courses.empty() ? Weight::main : Weight::supplement};
}

Section trials(const LadderReport& report) {
    if (!report.best_k) {
        return {};
    }
    const std::span<const Trial> rows = report.trials;
    const Table table{
        "Trials",
        rows.size(),
        {{"k", "K", Kind::ordinal, [rows](std::size_t at) { return number(rows[at].k); }},
         {"log_loss", "Log loss", Kind::number,
          [rows](std::size_t at) { return fixed(rows[at].log_loss, 5); }},
         {"brier", "Brier score", Kind::number,
          [rows](std::size_t at) { return fixed(rows[at].brier, 5); }}},
        [rows, &report](std::size_t at) {
            return RowFacts{.highlight = rows[at].k == report.best_k ? "best" : ""};
        }};
    const std::string title =
        fmt::format("K {} predicted the next game best", number(report.best_k).text);
    return {"trials", title, {Line{title + ".", Line::Kind::headline}, table}};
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
        parts.emplace_back(dated_games_table(*report.system, course.rows));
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
    View view{.headline = {"Rating list", list_title(*report.system, report.context),
                           count(report.pool_size), report.pool_size == 1 ? "player" : "players"},
              .figures = {{"Games", count(report.played)},
                          {"K", number(report.k)},
                          {"Leader", leader(report)}},
              .notes = report.notes};
    const std::string counts = fmt::format("{}. Players: {}. Games: {}.",
                                           circumstances(*report.system, report.context, report.k),
                                           report.pool_size, report.played);
    view.sections.push_back(trials(report));
    view.sections.push_back(
        {"answer", "", {Line{counts, Line::Kind::headline}, left_out(report.findings)}});
    add_courses(view, report);
    view.sections.push_back(whole_list(report));
    return tidied(std::move(view));
}

} // namespace kfactor::view
