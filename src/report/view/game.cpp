#include "report/display.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

struct NamedOutcome {
    std::string_view key;
    const char* label;
    Score score;
    GameOutcome GameReport::* outcome;
};

constexpr std::array<NamedOutcome, 3> outcomes{{{"win", "Win", Score::win, &GameReport::win},
                                                {"draw", "Draw", Score::draw, &GameReport::draw},
                                                {"loss", "Loss", Score::loss, &GameReport::loss}}};

Line row_note(const GameOutcome& outcome) {
    const std::string& note = outcome.rows.front().note;
    return {note.empty() ? "" : fmt::format("This game: {}.", note), Line::Kind::aside};
}

Figure expected_score(const GameOutcome& outcome) {
    return {"Expected score", fixed(outcome.rows.front().expected, 3)};
}

Table k_table(const GameOutcome& outcome, KeyList keys) {
    return TableOf("At another K", schema::k_row_keys(*outcome.system), outcome.k_table, keys)
        .table;
}

Table other_k_table(const GameOutcome& outcome) {
    Table table = k_table(outcome, {"k", "change", "new_rating"});
    table.facts = [&outcome](std::size_t at) {
        return RowFacts{.highlight = outcome.k_table[at].k == outcome.k ? "in use" : ""};
    };
    return table;
}

Table other_results_table(const GameReport& report) {
    const auto outcome = [&report](std::size_t at) -> const GameOutcome& {
        return report.*outcomes[at].outcome;
    };
    const Game& game = report.actual->rows.front().game;
    return {
        "At stake",
        outcomes.size(),
        {{"result", "Result", Kind::text, [](std::size_t at) { return words(outcomes[at].label); }},
         {"change", "Change", Kind::change,
          [outcome](std::size_t at) { return movement_of(outcome(at)).change; }},
         {"new_rating", "New rating", Kind::number,
          [outcome](std::size_t at) { return rating(*outcome(at).system, outcome(at).after); }}},
        [&game, outcome](std::size_t at) {
            const bool own = game.status == Status::played && game.score == outcomes[at].score;
            return RowFacts{movement_of(outcome(at)).causes, own ? "this game" : ""};
        }};
}

Section stakes_chart(const GameReport& report) {
    const std::vector<Stakes> curve = stakes_by_opponent(report);
    if (curve.empty()) {
        return {};
    }
    Chart chart{.x_label = "Opponent’s rating",
                .first = number(curve.front().opponent).text,
                .last = number(curve.back().opponent).text,
                .series = {{"Win", Series::Kind::win},
                           {"Draw", Series::Kind::draw},
                           {"Loss", Series::Kind::loss}}};
    chart.description =
        fmt::format("The change for a win, a draw and a loss against opponents from {} to {}",
                    chart.first, chart.last);
    for (const Stakes& stakes : curve) {
        chart.series[0].points.push_back({stakes.opponent, stakes.win});
        chart.series[1].points.push_back({stakes.opponent, stakes.draw});
        chart.series[2].points.push_back({stakes.opponent, stakes.loss});
    }
    const std::optional<double> opponent = report.win.rows.front().game.opponent;
    if (opponent && report.actual && report.actual->change) {
        chart.series.push_back(
            {"This game", Series::Kind::marker, {{*opponent, *report.actual->change}}});
        chart.description += ", with this game marked";
    }
    return {"curve", "Change by opponent’s rating", {std::move(chart)}, Weight::supplement};
}

View played_game(const GameReport& report) {
    const GameOutcome& outcome = *report.actual;
    View view = answer_of(outcome);
    view.figures.insert(view.figures.begin() + 1, expected_score(outcome));
    view.sections.front().parts.emplace_back(row_note(outcome));
    view.sections.front().parts.emplace_back(quick_line(outcome));

    Section working{"working", outcome.working.empty() ? "" : "The formula, with your numbers"};
    for (const std::string& step : outcome.working) {
        working.parts.emplace_back(Line{step, Line::Kind::step});
    }
    working.parts.emplace_back(add_own_figures(view, outcome));
    view.sections.push_back(std::move(working));
    view.sections.push_back(
        {"stakes", "At stake", {other_results_table(report)}, Weight::supplement});
    view.sections.push_back({"k_table", "At another K", {other_k_table(outcome)}});
    view.alternative = alternative_of(outcome);
    return view;
}

/// The table with a column added for each result.
Table by_result(Table table, const GameReport& report,
                Cell (*cell)(const GameOutcome&, std::size_t row)) {
    for (const NamedOutcome& named : outcomes) {
        const GameOutcome& outcome = report.*named.outcome;
        table.columns.push_back({named.key, named.label, Kind::number,
                                 [&outcome, cell](std::size_t at) { return cell(outcome, at); }});
    }
    return table;
}

std::optional<Alternative> alternative_stakes(const GameReport& report) {
    if (!report.win.comparison || !report.draw.comparison || !report.loss.comparison) {
        return std::nullopt;
    }
    const Descriptor& about = report.draw.comparison->system->about();
    return Alternative{about.name, fmt::format("Under {}: win {}, draw {}, loss {}.", about.title,
                                               change(report.win.comparison->change).text,
                                               change(report.draw.comparison->change).text,
                                               change(report.loss.comparison->change).text)};
}

View game_to_play(const GameReport& report) {
    const GameOutcome& any = report.draw;
    const Figure expected = expected_score(any);
    View view{
        .headline = {"At stake", list_title(*any.system, any.context), words("No result yet")},
        .figures = {{"Before", number(any.before.rating)}, expected, {"K", number(any.k)}},
        .notes = notes_of(report),
        .alternative = alternative_stakes(report)};

    const Column labels{"", "", Kind::text,
                        [](std::size_t at) { return words(at == 0 ? "New rating" : "Change"); }};
    const auto ending = [](const GameOutcome& outcome, std::size_t at) {
        return at == 0 ? rating(*outcome.system, outcome.after) : movement_of(outcome).change;
    };
    const auto ending_at_k = [](const GameOutcome& outcome, std::size_t at) {
        Cell cell = rating(*outcome.system, outcome.k_table[at].new_rating);
        cell.text += " (" + change(outcome.k_table[at].change).text + ")";
        cell.look.reset();
        return cell;
    };
    const std::string other_win = other_endings(report.win, movement_of(report.win));
    view.sections = {
        {"stakes", "At stake", {by_result({"At stake", 2, {labels}}, report, ending)}},
        {"answer",
         "",
         {restated(joined(circumstances(*any.system, any.context, any.k), ", expected score ",
                          expected.cell.text)),
          Line{other_win.empty() ? "" : fmt::format("A win gives {}.", other_win),
               Line::Kind::aside},
          row_note(any)}},
        {"k_table", "At another K", {by_result(k_table(any, {"k"}), report, ending_at_k)}}};
    return view;
}

} // namespace

View view_of(const GameReport& report) {
    View view = report.actual ? played_game(report) : game_to_play(report);
    view.sections.push_back(stakes_chart(report));
    return tidied(std::move(view));
}

} // namespace kfactor::view
