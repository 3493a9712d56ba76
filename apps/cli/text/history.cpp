#include "text/chart.hpp"
#include "text/layout.hpp"
#include "text/parts.hpp"
#include "text/reports.hpp"

#include <fmt/format.h>

namespace kfactor::cli {
namespace {

std::string periods_table(const HistoryReport& report) {
    Table table(
        {{"Period", Table::Align::left}, {"Rating"}, {"K"}, {"Score"}, {"Change"}, {"New rating"}});
    for (const Period& period : report.periods) {
        table.add({period.label, show_rating(*report.system, period.rating),
                   period.k ? show_number(*period.k) : "",
                   fmt::format("{}/{}", show_points(period.score), period.counted),
                   signed_change(period.change), show_rating(*report.system, period.new_rating)});
    }
    return table.render();
}

std::string form_table(const Trend& trend) {
    Table table({{"Form", Table::Align::left}, {"Score"}, {"Expected"}, {"Difference"}});
    for (const std::vector<Form>* forms : {&trend.recent, &trend.by_strength}) {
        for (const Form& form : *forms) {
            table.add({form.label, fmt::format("{}/{}", show_points(form.score), form.games),
                       fixed(form.expected), show_change(form.score - form.expected)});
        }
    }
    return table.render();
}

} // namespace

std::string to_text(const HistoryReport& report) {
    constexpr std::size_t most_games = 20;
    const std::optional<CoursePoint>& peak = report.trend.peak;
    const std::string facts = fmt::format(
        "Games played: {}.{}", report.totals.played,
        peak ? fmt::format(" Peak: {} on {}.", show_rating(*report.system, peak->rating),
                           to_string(peak->when.date))
             : "");
    const std::string games_heading =
        report.rows.size() > most_games
            ? paragraph(fmt::format("The last {} games (--format csv gives all):", most_games))
            : "";
    return blocks(
        {answer(report) + byline(report.source.player, "") + paragraph(facts) + details(report) +
             left_out(report.source.findings),
         course_chart(report.trend.course), periods_table(report), form_table(report.trend),
         games_heading + dated_games_table(
                             *report.system,
                             std::span(report.rows).last(std::min(report.rows.size(), most_games))),
         explanations(report.notes)});
}

} // namespace kfactor::cli
