#include "report/view/cells.hpp"
#include "report/view/parts.hpp"

#include <fmt/format.h>

#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

Table plan_table(const EventReport& report) {
    const std::span<const Prospect> plan = report.plan;
    return {
        "Plan",
        plan.size(),
        {{"score", fmt::format("Score from {} to play", report.to_play), Kind::ordinal,
          [plan](std::size_t at) { return chess_points(plan[at].score); }},
         {"change", "Change", Kind::change,
          [plan](std::size_t at) { return change(plan[at].change); }},
         {"new_rating", "Final rating", Kind::number,
          [plan, &report](std::size_t at) { return rating(*report.system, plan[at].new_rating); }}},
        [plan, &report](std::size_t at) {
            const bool reaches = report.target && report.target->score == plan[at].score;
            return RowFacts{.highlight = reaches ? "reaches the target" : ""};
        }};
}

} // namespace

View view_of(const EventReport& report) {
    View view = answer_of(report);
    std::vector<Part>& lines = view.sections.front().parts;
    if (report.source) {
        lines.emplace_back(Line{joined(report.source->player, " in ", report.source->title)});
        lines.emplace_back(left_out(report.source->findings));
    }
    if (report.target) {
        lines.emplace_back(Line{report.target->verdict, Line::Kind::aside});
    }
    add_games(view, report, "Game by game");
    view.sections.push_back(
        {"plan", fmt::format("With {} still to play", report.to_play), {plan_table(report)}});
    view.alternative = alternative_of(report);
    return tidied(std::move(view));
}

} // namespace kfactor::view
