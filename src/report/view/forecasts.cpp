#include "model/text.hpp"
#include "report/view/club.hpp"
#include "report/view/tables.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::view::building {
namespace {

using Side = Forecast::Side;

Table forecasts_table(std::string_view label, const System& system,
                      std::span<const Forecast> rows) {
    return TableOf(label, schema::forecast_keys(system), rows,
                   {"date", "white", "black", "expected"})
        .table;
}

Line what_is_expected() {
    return {"Expected is the first side's share of the points, a draw counting half."};
}

Table stakes_table(const System& system, const Forecast& game) {
    const auto side = [&game](std::size_t at) -> const Side& {
        return at == 0 ? game.white : game.black;
    };
    Table table{
        "Their next game",
        2,
        {{"name", "Next game", Kind::name, [side](std::size_t at) { return words(side(at).name); }},
         {"rating", "Rating", Kind::number,
          [side, &system](std::size_t at) { return rating(system, side(at).rating); }},
         {"expected", "Expected", Kind::number, [&game](std::size_t at) {
              return percent(at == 0 ? game.expected : 1 - game.expected);
          }}}};
    const int decimals = std::max(system.about().scale.decimals, 1);
    for (const auto& [key, heading, stake] : {std::tuple{"win", "Win", &Side::win},
                                              {"draw", "Draw", &Side::draw},
                                              {"loss", "Loss", &Side::loss}}) {
        table.columns.push_back(
            {key, heading, Kind::change, [side, stake, decimals](std::size_t at) {
                 return change(side(at).*stake, decimals);
             }});
    }
    return table;
}

} // namespace

Section fixtures_section(const LadderReport& report) {
    if (report.forecasts.empty()) {
        return {};
    }
    return {"forecasts",
            "Still to play",
            {restated("Still to play:"),
             forecasts_table("Forecasts", *report.system, report.forecasts), what_is_expected()}};
}

Section suggestion_section(const LadderReport& report) {
    if (!report.suggestion) {
        return {};
    }
    const Suggestion& suggestion = *report.suggestion;
    if (!suggestion.split) {
        return {"pairings",
                "Even pairings",
                {restated("Even pairings:"),
                 forecasts_table("Pairings", *report.system, suggestion.games),
                 Line{suggestion.sits_out.empty() ? "" : suggestion.sits_out + " sits out."},
                 what_is_expected()}};
    }
    const Forecast& game = suggestion.games.front();
    const auto team = [&](const Side& side, double expected) {
        return Line{
            fmt::format("{}: {} rating {}, expected {}.", side.name,
                        report.system->about().teams == Descriptor::Teams::sum ? "total" : "mean",
                        rating(*report.system, side.rating).text, percent(expected).text)};
    };
    return {"pairings",
            "The fairest teams",
            {restated("The fairest teams:"), team(game.white, game.expected),
             team(game.black, 1 - game.expected)}};
}

Section head_to_head_section(const LadderReport& report) {
    if (!report.head_to_head) {
        return {};
    }
    const auto& [record, next] = *report.head_to_head;
    const std::string sentence =
        record.wins + record.draws + record.losses == 0
            ? fmt::format("{} and {} have not met.", next.white.name, next.black.name)
            : fmt::format("{} against {}: won {}, drawn {}, lost {}.", next.white.name,
                          next.black.name, record.wins, record.draws, record.losses);
    const Tuning& tuning = report.context.tuning;
    const std::string terms = joined(tuning.home != 0 ? "on neutral ground" : "", ", ",
                                     tuning.margin ? "for a win by one" : "");
    return {"head_to_head",
            "Head to head",
            {Line{sentence, Line::Kind::aside}, stakes_table(*report.system, next),
             Line{terms.empty() ? "" : "The stakes are those " + terms + "."}}};
}

} // namespace kfactor::view::building
