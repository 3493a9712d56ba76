#include "model/mention.hpp"
#include "model/text.hpp"
#include "report/display.hpp"
#include "report/view/cells.hpp"
#include "report/view/parts.hpp"
#include "report/view/standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

View one_entrant(const TournamentReport& report) {
    const Standing& player = report.players[*report.chosen];
    View view = answer_of(player, player.name);
    const Cell published = whole(player.published_rating);
    std::vector<Part>& lines = view.sections.front().parts;
    lines.emplace_back(restated(player.published_rating ? "Published: " + published.text : ""));
    lines.emplace_back(restated(joined(player.name, " in ", report.title)));
    if (player.new_quick_rating) {
        lines.emplace_back(Line{fmt::format("That is Regular. Quick: {}, from {}.",
                                            show_rating(*report.system, player.new_quick_rating),
                                            show_rating(*report.system, player.quick_rating)),
                                Line::Kind::aside});
    }
    if (player.target) {
        lines.emplace_back(target_line(*player.target, player.assumed_opponent));
    }
    add_games(view, player, "Games of " + player.name);
    view.sections.push_back(plan_section(*report.system, player.to_play, player.plan, player.target,
                                         player.assumed_opponent));
    view.figures.push_back({"Published", published});
    return view;
}

View all_entrants(const TournamentReport& report) {
    const std::size_t assumed = std::ranges::count_if(report.players, &Standing::k_assumed);
    View view{.headline = {report.title.empty() ? "Tournament" : report.title,
                           list_title(*report.system, report.context), count(report.players.size()),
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
          left_out(report.findings),
          Line{assumed > 0 ? fmt::format("K is assumed for {}, marked *.",
                                         detail::count_of(assumed, "player"))
                           : "",
               Line::Kind::aside}}});
    return view;
}

/// Running text has no titles, so this repeats the section's.
Section titled(std::string_view key, const std::string& title, Table table, Weight weight) {
    Section section{key, title, {}, weight};
    if (table.rows > 0) {
        section.parts = {Line{title, Line::Kind::headline}, std::move(table)};
    }
    return section;
}

Section squad_section(const TournamentReport& report) {
    Section section = titled("squad", "The squad", squad_table(report), Weight::main);
    const auto any = [&](auto has) {
        return std::ranges::any_of(report.squad,
                                   [&](std::size_t index) { return has(report.players[index]); });
    };
    if (any([](const Standing& player) { return player.target.has_value(); })) {
        section.parts.emplace_back(
            Line{fmt::format("“Needs” is the score from the games left that reaches {}.",
                             number(report.players[report.squad.front()].target->rating).text)});
    }
    if (any([](const Standing& player) { return player.assumed_opponent.has_value(); })) {
        Line line{"An opponent not yet paired is taken to be like the player's others, "
                  "unless " KFACTOR_OPTION("assume") " gives a rating."};
        line.mentions = detail::unmark(line.text);
        section.parts.emplace_back(std::move(line));
    }
    return section;
}

Section norms_section(const TournamentReport& report) {
    Section section = titled("norms", "Title norms", norms_table(report), Weight::main);
    if (section.parts.empty() && report.with_norms) {
        section.parts.emplace_back(Line{report.norms_unjudged.empty() ? "No title norm is found."
                                                                      : report.norms_unjudged});
    }
    return section;
}

} // namespace

View view_of(const TournamentReport& report) {
    View view = report.chosen ? one_entrant(report) : all_entrants(report);
    const Weight weight =
        report.chosen || !report.squad.empty() ? Weight::supplement : Weight::main;
    view.sections.push_back(squad_section(report));
    view.sections.push_back(norms_section(report));
    view.sections.push_back(
        {"players",
         "Players",
         {selection_line(report.listed.size(), report.players.size(), report.selection),
          standings_table(report), report.chosen ? left_out(report.findings) : Line()},
         weight});
    view.sections.push_back(
        titled("first_ratings", "First ratings", newcomers_table(report), weight));
    view.notes.append(report.notes);
    return tidied(std::move(view));
}

} // namespace kfactor::view
