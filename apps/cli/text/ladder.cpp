#include "text/chart.hpp"
#include "text/layout.hpp"
#include "text/parts.hpp"
#include "text/reports.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::cli {
namespace {

std::string list_table(const System& system, std::span<const Rung> rungs) {
    using Align = Table::Align;
    Table table({{"Rank"},
                 {"Name", Align::shrink},
                 {"Rating"},
                 {"RD"},
                 {"Games"},
                 {"Won"},
                 {"Drawn"},
                 {"Lost"},
                 {"Peak"},
                 {"Last game", Align::left}});
    const bool any_provisional = std::ranges::any_of(rungs, &Rung::provisional);
    const std::string_view unmarked = any_provisional ? " " : "";
    for (const Rung& rung : rungs) {
        table.add({rung.rank > 0 ? std::to_string(rung.rank) : "", rung.name,
                   show_rating(system, rung.new_rating).append(rung.provisional ? "?" : unmarked),
                   rung.new_rd ? show_number(*rung.new_rd, 0) : "",
                   std::to_string(rung.wins + rung.draws + rung.losses), std::to_string(rung.wins),
                   std::to_string(rung.draws), std::to_string(rung.losses),
                   show_rating(system, rung.peak), to_string(rung.last_game)});
    }
    return table.render() + (any_provisional ? "? provisional\n" : "");
}

std::string trials_text(const LadderReport& report) {
    if (!report.best_k) {
        return "";
    }
    Table table({{"K"}, {"Log loss"}, {"Brier score"}, {"", Table::Align::note}});
    for (const Trial& trial : report.trials) {
        table.add({show_number(trial.k), fmt::format("{:.5f}", trial.log_loss),
                   fmt::format("{:.5f}", trial.brier), trial.k == report.best_k ? "best" : ""});
    }
    return headline(
               fmt::format("K {} predicted the next game best.", show_number(*report.best_k))) +
           table.render();
}

} // namespace

std::string to_text(const LadderReport& report) {
    std::string body;
    for (const Course& course : report.courses) {
        body = blocks({body, list_table(*report.system, {&course.rung, 1}),
                       course_chart(points_of(course)),
                       dated_games_table(*report.system, course.rows)});
    }
    const std::string counts = fmt::format(
        "{}{}. Players: {}. Games: {}.", show_system(*report.system, report.context),
        report.k ? ", K " + show_number(*report.k) : "", report.pool_size, report.played);
    return blocks({trials_text(report), headline(counts) + left_out(report.findings),
                   report.courses.empty() ? list_table(*report.system, report.players) : body,
                   explanations(report.notes)});
}

} // namespace kfactor::cli
