#include "kfactor/report/display.hpp"
#include "report/view/cells.hpp"
#include "report/view/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

/// A column for each of the system's own figures that is worth one.
std::vector<Column> own_columns(std::span<const Standing> players) {
    std::vector<Column> columns;
    for (const Standing& player : players) {
        for (const Detail& detail : player.details) {
            if (!detail.in_table ||
                std::ranges::find(columns, detail.key, &Column::key) != columns.end()) {
                continue;
            }
            const auto cell = [players, key = detail.key](std::size_t at) {
                const auto own = std::ranges::find(players[at].details, key, &Detail::key);
                return own == players[at].details.end() ? Cell() : own_figure(*own);
            };
            columns.push_back({detail.key, std::string(detail.label), Kind::number, cell});
        }
    }
    return columns;
}

std::string place_of(std::size_t row) {
    return fmt::format("#{}", row + 1);
}

Table standings_table(const TournamentReport& report) {
    const std::span<const Standing> rows = report.players;
    const System& system = *report.system;
    const auto name = [rows](std::size_t at) {
        return words(rows[at].name.empty() ? place_of(at) : rows[at].name);
    };
    const auto before = [rows, &system](std::size_t at) {
        return rows[at].before.rating ? rating(system, rows[at].before) : words("-");
    };
    const auto after = [rows, &system](std::size_t at) {
        return rows[at].after.rating ? rating(system, rows[at].after) : Cell();
    };
    const auto scored = [rows, &report](std::size_t at) {
        const Totals& totals = rows[at].totals;
        return report.rated == 0 && totals.counted == 0 ? chess_points(totals.points)
                                                        : score(totals.score, totals.counted);
    };
    std::vector<Column> columns{
        {"number", "No", Kind::ordinal, [](std::size_t at) { return count(at + 1); }},
        {"name", "Name", Kind::name, name},
        {"rating", "Rating", Kind::number, before},
        {"k", "K", Kind::text,
         [rows](std::size_t at) { return marked(number(rows[at].k, 1), rows[at].k_assumed, "*"); }},
        {"score", "Score", Kind::number, scored},
        {.key = "expected",
         .heading = "Expected",
         .cell = [rows](std::size_t at) { return fixed(rows[at].totals.expected); },
         .brief = "Exp."},
        {"change", "Change", Kind::change,
         [rows](std::size_t at) { return movement_of(rows[at]).change; }},
        {"new_rating", "New", Kind::outcome, after},
        {.key = "published_rating",
         .heading = "Published",
         .cell = [rows](std::size_t at) { return whole(rows[at].published_rating); },
         .brief = "Publ."},
        {"performance", "Perf.", Kind::number,
         [rows](std::size_t at) { return whole(rows[at].totals.performance); }}};

    const std::vector<Column> own = own_columns(rows);
    if (own.size() > 1) { // they take the room of these two
        std::erase_if(columns, [](const Column& column) {
            return column.key == "expected" || column.key == "performance";
        });
    }
    columns.insert(columns.end(), own.begin(), own.end());
    for (Column& column : columns) {
        column.minor = column.key != "name" && column.key != "rating" && column.key != "change" &&
                       column.key != "new_rating" && column.key != "k";
    }
    const auto facts = [&report](std::size_t at) {
        return RowFacts{movement_of(report.players[at]).causes, report.chosen == at ? "chosen" : "",
                        place_of(at)};
    };
    return {"Players", rows.size(), std::move(columns), facts, true};
}

View one_entrant(const TournamentReport& report) {
    const Standing& player = report.players[*report.chosen];
    View view = answer_of(player, player.name);
    const Cell published = whole(player.published_rating);
    std::vector<Part>& lines = view.sections.front().parts;
    lines.emplace_back(restated(player.published_rating ? "Published: " + published.text : ""));
    lines.emplace_back(restated(joined(player.name, " in ", report.title)));
    add_games(view, player, "Games of " + player.name);
    view.figures.push_back({"Published", published});
    return view;
}

View all_entrants(const TournamentReport& report) {
    View view{.headline = {report.title.empty() ? "Tournament" : report.title,
                           show_system(*report.system, report.context),
                           count(report.players.size()),
                           report.players.size() == 1 ? "player" : "players"},
              .figures = {{"Games played", count(report.played)},
                          {"Between rated players", count(report.rated)}}};
    view.sections.push_back(
        {"answer",
         "",
         {Line{report.title, Line::Kind::headline},
          restated(fmt::format("{}. Players: {}. Games: {} played, {} between rated players.",
                               view.headline.subject, report.players.size(), report.played,
                               report.rated)),
          left_out(report.findings)}});
    return view;
}

} // namespace

View view_of(const TournamentReport& report) {
    View view = report.chosen ? one_entrant(report) : all_entrants(report);
    view.sections.push_back(
        {"players",
         "Players",
         {standings_table(report), report.chosen ? left_out(report.findings) : Line()},
         report.chosen ? Weight::supplement : Weight::main});
    view.notes.append(report.notes);
    return tidied(std::move(view));
}

} // namespace kfactor::view
