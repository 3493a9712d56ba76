#include "model/mention.hpp"
#include "report/display.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"

#include <fmt/format.h>

#include <utility>

namespace kfactor::view {

using namespace building;

Line building::quick_line(const EventReport& report) {
    if (!report.quick) {
        return {};
    }
    const Calculation& quick = *report.quick;
    const Movement moved = movement_of(quick);
    const std::string from = fmt::format(" ({} from {})", moved.change.text,
                                         joined(moved.from.text, ": ", moved.causes));
    return {
        fmt::format("That is Regular. Quick: {}{}{}.", show_rating(*quick.system, quick.after),
                    quick.before.rating ? from : "",
                    report.quick_assumed && quick.before.rating ? ", if it equalled Regular" : ""),
        Line::Kind::aside};
}

Line building::target_line(const Target& target, std::optional<double> assumed_opponent) {
    return {assumed_opponent ? fmt::format("{} That takes those not yet paired as {}.",
                                           target.verdict, number(assumed_opponent).text)
                             : target.verdict,
            Line::Kind::aside};
}

Section building::plan_section(const System& system, int to_play, std::span<const Prospect> plan,
                               const std::optional<Target>& target,
                               std::optional<double> assumed_opponent) {
    TableOf scores("Plan", schema::prospect_keys(system), plan);
    scores.add("score").heading = fmt::format("Score from {} to play", to_play);
    scores.add({"change", "new_rating", "performance"});
    scores.table.facts = [plan, &target](std::size_t at) {
        const bool reaches = target && target->score == plan[at].score;
        return RowFacts{.highlight = reaches ? "reaches the target" : ""};
    };
    Line assumed;
    if (assumed_opponent) {
        assumed.text = fmt::format("Opponents not yet paired are taken as {}; " KFACTOR_OPTION(
                                       "assume") " gives another rating.",
                                   number(assumed_opponent).text);
        assumed.mentions = detail::unmark(assumed.text);
    }
    return {"plan",
            fmt::format("With {} still to play", to_play),
            {std::move(scores.table), std::move(assumed)}};
}

View view_of(const EventReport& report) {
    View view = answer_of(report);
    std::vector<Part>& lines = view.sections.front().parts;
    if (report.source) {
        lines.emplace_back(Line{joined(report.source->player, " in ", report.source->title)});
        lines.emplace_back(left_out(report.source->findings));
    }
    lines.emplace_back(quick_line(report));
    if (report.target) {
        lines.emplace_back(target_line(*report.target, report.assumed_opponent));
    }
    for (const Norm& norm : report.norms) {
        lines.emplace_back(Line{norm.verdict, Line::Kind::aside});
    }
    add_games(view, report, "Game by game");
    view.sections.push_back(plan_section(*report.system, report.to_play, report.plan, report.target,
                                         report.assumed_opponent));
    view.alternative = alternative_of(report);
    return tidied(std::move(view));
}

} // namespace kfactor::view
