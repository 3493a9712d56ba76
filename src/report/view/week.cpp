#include "report/view/cells.hpp"
#include "report/view/club.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kfactor::view::building {
namespace {

Cell gain_of(const LadderReport& report, std::size_t place) {
    const Progress& progress = report.week->progress[place];
    return !progress.change || (progress.change == 0 && progress.games_since == 0)
               ? Cell()
               : change(progress.change, report.system->about().scale.decimals);
}

Cell climb_of(const LadderReport& report, std::size_t place) {
    const std::size_t then = report.week->progress[place].rank_then;
    const double climb =
        static_cast<double>(then) - static_cast<double>(report.players[place].rank);
    if (then == 0) {
        return words("new");
    }
    return climb == 0 ? Cell()
                      : Cell{fmt::format("{}{}", climb > 0 ? "▲" : "▼", std::abs(climb)), climb};
}

/// The trend where only text can be shown.
Cell bars_of(std::span<const double> trend) {
    constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    if (trend.size() < 2) {
        return {};
    }
    const std::size_t count = std::min<std::size_t>(trend.size(), 7);
    const auto [low, high] = std::ranges::minmax(trend);
    Cell cell;
    for (std::size_t index = 0; index < count; ++index) {
        const double value = trend[index * (trend.size() - 1) / (count - 1)];
        cell.text += bars[high > low ? std::lround((value - low) / (high - low) * 7) : 3];
    }
    return cell;
}

Section movers(const LadderReport& report) {
    const std::span<const std::size_t> places = report.week->movers;
    const auto rung = [&report, places](std::size_t at) -> const Rung& {
        return report.players[places[at]];
    };
    const auto progress = [&report, places](std::size_t at) {
        return report.week->progress[places[at]];
    };
    const Table table{
        "Movers",
        places.size(),
        {{"name", "Name", Kind::name, [rung](std::size_t at) { return words(rung(at).name); }},
         {"played_since", "Games", Kind::number,
          [progress](std::size_t at) { return count(progress(at).games_since); }},
         {"rating_then", "Then", Kind::number,
          [&report, progress](std::size_t at) {
              return rating(*report.system, progress(at).rating_then);
          }},
         {"new_rating", "Now", Kind::number,
          [&report, rung](std::size_t at) { return rating(*report.system, rung(at).new_rating); }},
         {"change", "Change", Kind::change,
          [&report, places](std::size_t at) { return gain_of(report, places[at]); }}},
        [&report, places](std::size_t at) {
            return RowFacts{.anchor = anchor_of(report, places[at])};
        }};
    return places.empty() ? Section() : Section{"movers", "Movers", {restated("Movers:"), table}};
}

Section upsets(const LadderReport& report) {
    const std::span<const Upset> rows = report.week->upsets;
    const auto named = [&report](const std::string& name, double strength) {
        return words(fmt::format("{} ({})", name, rating(*report.system, strength).text));
    };
    const Table table{
        "Upsets",
        rows.size(),
        {{.key = "date",
          .heading = "Date",
          .kind = Kind::date,
          .cell = [rows](std::size_t at) { return date(rows[at].date); },
          .minor = true,
          .spare = true},
         {"winner", "Winner", Kind::text,
          [rows, named](std::size_t at) {
              return named(rows[at].winner, rows[at].winners_rating);
          }},
         {"loser", "Loser", Kind::text,
          [rows, named](std::size_t at) { return named(rows[at].loser, rows[at].losers_rating); }},
         {"expected", "Expected", Kind::number,
          [rows](std::size_t at) { return percent(rows[at].expected); }}}};
    return rows.empty() ? Section() : Section{"upsets", "Upsets", {restated("Upsets:"), table}};
}

} // namespace

std::string anchor_of(const LadderReport& report, std::size_t place) {
    return report.week && place < report.week->careers.size() ? fmt::format("player-{}", place + 1)
                                                              : "";
}

Table rivals_table(std::span<const Rival> rivals) {
    Table table{
        "Head to head", rivals.size(), {{"name", "Against", Kind::name, [rivals](std::size_t at) {
                                             return words(rivals[at].name);
                                         }}}};
    for (const auto& [key, heading, tally] : {std::tuple{"wins", "Won", &Rival::wins},
                                              {"draws", "Drawn", &Rival::draws},
                                              {"losses", "Lost", &Rival::losses}}) {
        table.columns.push_back({key, heading, Kind::number, [rivals, tally](std::size_t at) {
                                     return count(rivals[at].*tally);
                                 }});
    }
    return table;
}

void add_movement(Table& list, const LadderReport& report) {
    const auto career = [careers =
                             std::span(report.week->careers)](std::size_t at) -> const Career& {
        static const Career none;
        return at < careers.size() ? careers[at] : none;
    };
    std::vector<Column>& columns = list.columns;
    std::erase_if(columns, [](const Column& column) {
        return column.key == "wins" || column.key == "draws" || column.key == "losses" ||
               column.key == "peak";
    });
    for (Column& column : columns) {
        column.minor |= column.key == "played" || column.key == "new_rd";
        column.spare = column.minor;
    }
    const auto after = [&](std::string_view key) {
        return std::ranges::find(columns, key, &Column::key) + 1;
    };
    columns.insert(after("rank"), {"rank_then", "Move", Kind::change,
                                   [&report](std::size_t at) { return climb_of(report, at); }});
    columns.insert(after("new_rating"),
                   {{"change", "Change", Kind::change,
                     [&report](std::size_t at) { return gain_of(report, at); }},
                    {.key = "trend",
                     .heading = "Trend",
                     .kind = Kind::text,
                     .cell = [career](std::size_t at) { return bars_of(career(at).trend); },
                     .trend = [career](std::size_t at) { return std::span(career(at).trend); }},
                    {"form", "Form", Kind::number,
                     [career](std::size_t at) { return words(career(at).form); }}});
}

std::vector<Section> week_sections(const LadderReport& report) {
    return {movers(report), upsets(report)};
}

std::vector<Section> career_sections(const LadderReport& report) {
    std::vector<Section> sections;
    for (const Career& career : report.week->careers) {
        const std::size_t place = sections.size();
        const Rung& rung = report.players[place];
        const std::string standing = fmt::format(
            "Rank {}, rating {}, peak {}. Won {}, drawn {}, lost {}. Last game {}.", rung.rank,
            rating(*report.system, rung.new_rating).text, rating(*report.system, rung.peak).text,
            rung.wins, rung.draws, rung.losses, to_string(rung.last_game));
        const NamedCourse course{rung.name, career.course};
        sections.push_back(
            {"career",
             rung.name,
             {Line{standing}, course_chart({&course, 1}), rivals_table(career.rivals)},
             Weight::linked,
             anchor_of(report, place)});
    }
    return sections;
}

} // namespace kfactor::view::building
