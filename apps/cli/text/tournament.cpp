#include "text/layout.hpp"
#include "text/parts.hpp"
#include "text/reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kfactor::cli {
namespace {

std::string whole_or_empty(std::optional<double> value) {
    return value ? show_number(std::round(*value)) : "";
}

std::string standings_table(const TournamentReport& report) {
    std::vector<std::string_view> own_columns;
    for (const Standing& player : report.players) {
        for (const Detail& detail : player.details) {
            if (detail.in_table &&
                std::ranges::find(own_columns, detail.label) == own_columns.end()) {
                own_columns.push_back(detail.label);
            }
        }
    }
    // A system's own figures take the room of expectation and performance.
    const bool roomy = own_columns.size() < 2;
    std::vector<Table::Column> columns{{"No"},     {"Name", Table::Align::shrink},
                                       {"Rating"}, {"K", Table::Align::left},
                                       {"Score"},  {"Exp."},
                                       {"Change"}, {"New"},
                                       {"Publ."},  {"Perf."}};
    std::ranges::transform(own_columns, std::back_inserter(columns), [](std::string_view label) {
        return Table::Column{std::string(label)};
    });
    Table table(std::move(columns));
    std::size_t number = 0;
    for (const Standing& player : report.players) {
        const Totals& totals = player.totals;
        std::vector<std::string> cells{
            std::to_string(++number),
            player.name,
            player.before.rating ? show_rating(*report.system, player.before) : "-",
            player.k ? show_number(*player.k, 1) + (player.k_assumed ? "*" : "") : "",
            report.rated == 0 && totals.counted == 0
                ? show_points(totals.points)
                : fmt::format("{}/{}", show_points(totals.score), totals.counted),
            roomy ? fixed(totals.expected) : "",
            signed_change(player.change),
            player.after.rating ? show_rating(*report.system, player.after) : "",
            whole_or_empty(player.published_rating),
            roomy ? whole_or_empty(totals.performance) : ""};
        for (const std::string_view label : own_columns) {
            const auto detail = std::ranges::find(player.details, label, &Detail::label);
            cells.push_back(detail == player.details.end() ? "" : show_detail(*detail));
        }
        table.add(cells);
    }
    return table.render();
}

} // namespace

std::string to_text(const TournamentReport& report) {
    if (report.chosen) {
        const Standing& player = report.players[*report.chosen];
        const std::string published =
            player.published_rating
                ? paragraph("Published: " + whole_or_empty(player.published_rating))
                : "";
        Notes notes = player.notes;
        notes.append(report.notes);
        return blocks({answer(player) + published + byline(player.name, report.title),
                       games_table(player), summary(player), explanations(notes)});
    }
    const std::string counts =
        fmt::format("{}. Players: {}. Games: {} played, {} between rated players.",
                    show_system(*report.system, report.context), report.players.size(),
                    report.played, report.rated);
    return blocks({(report.title.empty() ? "" : headline(report.title)) + paragraph(counts) +
                       left_out(report.findings),
                   standings_table(report), explanations(report.notes)});
}

} // namespace kfactor::cli
