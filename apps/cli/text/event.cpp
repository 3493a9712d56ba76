#include "text/layout.hpp"
#include "text/parts.hpp"
#include "text/reports.hpp"

#include <fmt/format.h>

namespace kfactor::cli {
namespace {

std::string plan_table(const EventReport& report) {
    Table table({{fmt::format("Score from {} to play", report.to_play)},
                 {"Change"},
                 {"Final rating"},
                 {"", Table::Align::note}});
    for (const Prospect& prospect : report.plan) {
        const bool reaches = report.target && report.target->score == prospect.score;
        table.add({show_points(prospect.score), signed_change(prospect.change),
                   show_rating(*report.system, prospect.new_rating),
                   reaches ? "reaches the target" : ""});
    }
    return table.render();
}

} // namespace

std::string to_text(const EventReport& report) {
    const std::string source = report.source ? byline(report.source->player, report.source->title) +
                                                   left_out(report.source->findings)
                                             : "";
    return blocks(
        {answer(report) + source + (report.target ? paragraph(report.target->verdict) : ""),
         games_table(report), summary(report), plan_table(report), explanations(report.notes),
         comparison_line(report)});
}

std::string to_text(const KReport& report) {
    return headline(
               fmt::format("K = {} ({})", show_number(report.k), report.system->about().title)) +
           paragraph(report.reason) +
           (report.assumptions.empty() ? "" : paragraph(report.assumptions));
}

} // namespace kfactor::cli
