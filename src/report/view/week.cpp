#include "report/view/club.hpp"
#include "report/view/tables.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kfactor::view::building {
namespace {

std::span<const double> trend_of(const Rung& rung) {
    const auto& career = rung.progress->career;
    return career ? std::span(career->trend) : std::span<const double>();
}

Section movers(const LadderReport& report) {
    const std::span<const std::size_t> places = report.week->movers;
    std::vector<const Rung*> rungs;
    for (const std::size_t place : places) {
        rungs.push_back(&report.players[place]);
    }
    const System& system = *report.system;
    TableOf list("Movers", schema::rung_keys(system), rungs, {"name"});
    list.add("played_since").minor = true;
    list.add("rating_then");
    list.add("new_rating", "Now", Kind::number,
             [&system](const Rung& rung) { return rating(system, rung.new_rating); });
    list.add("change_since");
    list.table.facts = [&report, places](std::size_t at) {
        return RowFacts{.anchor = anchor_of(report, places[at])};
    };
    return places.empty() ? Section()
                          : Section{"movers", "Movers", {restated("Movers:"), list.table}};
}

Section upsets(const LadderReport& report) {
    const TableOf list("Upsets", schema::upset_keys(*report.system), report.week->upsets,
                       {"date", "winner", "loser", "expected"});
    return list.table.rows == 0 ? Section()
                                : Section{"upsets", "Upsets", {restated("Upsets:"), list.table}};
}

} // namespace

std::string anchor_of(const LadderReport& report, std::size_t place) {
    const auto& progress = report.players[place].progress;
    return progress && progress->career ? fmt::format("player-{}", place + 1) : "";
}

Table rivals_table(std::span<const Rival> rivals) {
    return TableOf("Head to head", schema::rival_keys(), rivals,
                   {"name", "wins", "draws", "losses"})
        .table;
}

void add_movement(TableOf<Rung>& list, const RungOrder& rows) {
    list.add("change_since");
    list.add("trend", "Trend", Kind::text, [](const Rung& rung) { return bars_of(trend_of(rung)); })
        .trend = [rows](std::size_t at) { return trend_of(*(*rows)[at]); };
    list.add("form");
    for (const std::string_view key : {"new_rd", "played", "last_game"}) {
        Column& column = list.add(key);
        column.minor = true;
        column.spare = true;
    }
}

std::vector<Section> week_sections(const LadderReport& report) {
    return {movers(report), upsets(report)};
}

std::vector<Section> career_sections(const LadderReport& report) {
    std::vector<Section> sections;
    for (const Rung& rung : report.players) {
        if (!rung.progress->career) {
            continue;
        }
        const Career& career = *rung.progress->career;
        const std::string standing = fmt::format(
            "{}, rating {}, peak {}. Won {}, drawn {}, lost {}. Last game {}.",
            rung.place == 0 ? "Not ranked" : fmt::format("Rank {}", rung.place),
            rating(*report.system, rung.new_rating).text, rating(*report.system, rung.peak).text,
            rung.wins, rung.draws, rung.losses, to_string(rung.last_game));
        const NamedCourse course{rung.name, career.course};
        sections.push_back(
            {"career",
             rung.name,
             {Line{standing}, course_chart({&course, 1}), rivals_table(career.rivals)},
             Weight::linked,
             anchor_of(report, &rung - report.players.data())});
    }
    return sections;
}

} // namespace kfactor::view::building
