#include "report/view/parts.hpp"
#include "report/view/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

Table periods_table(const System& system, std::span<const Period> rows) {
    return TableOf("Periods", schema::period_keys(system), rows,
                   {"period", "rating", "k", "score", "change", "new_rating"})
        .table;
}

Table form_table(const Trend& trend) {
    std::vector<const Form*> rows;
    for (const std::vector<Form>* some : {&trend.recent, &trend.by_strength}) {
        for (const Form& form : *some) {
            rows.push_back(&form);
        }
    }
    TableOf forms("Form", schema::form_keys(), rows, {"label", "score", "expected"});
    forms.add("difference", "Difference", Kind::change,
              [](const Form& form) { return change(form.score - form.expected); });
    return forms.table;
}

Section latest_games(const HistoryReport& report, std::size_t most) {
    const auto rows = std::span(report.rows).last(std::min(report.rows.size(), most));
    const bool cut = rows.size() < report.rows.size();
    const std::string title = cut ? fmt::format("The last {} games", most) : "Game by game";
    return {"games",
            title,
            {restated(cut ? title + " (--format csv gives all):" : ""),
             dated_games_table(*report.system, rows)}};
}

/// Adds the figures of the whole history, and returns the line that says them.
Line add_career(View& view, const HistoryReport& report) {
    const Cell played = count(report.totals.played);
    view.figures.push_back({"Games", played});
    std::string text = fmt::format("Games played: {}.", played.text);
    if (const std::optional<CoursePoint>& peak = report.trend.peak) {
        const std::string when =
            joined(rating(*report.system, peak->rating).text, " on ", to_string(peak->when.date));
        view.figures.push_back({"Peak", {when, peak->rating}});
        text += fmt::format(" Peak: {}.", when);
    }
    return restated(text);
}

Section titles_section(const HistoryReport& report) {
    Section section{"titles", "Toward a title"};
    std::vector<const EarnedNorm*> all;
    std::vector<const Norm*> norms;
    for (const TitleProgress& progress : report.titles) {
        section.parts.emplace_back(Line{
            fmt::format("{}: norms for {} of the {} games needed. The rating of {} is {}reached.",
                        to_string(progress.title), progress.games, TitleProgress::games_needed,
                        progress.rating_needed, progress.rating_reached ? "" : "not yet ")});
        for (const EarnedNorm& earned : progress.norms) {
            all.push_back(&earned);
            norms.push_back(&earned.norm);
        }
    }
    Table table = TableOf("Norms", schema::earned_norm_keys(), all, {"date", "event"}).table;
    std::ranges::move(norm_columns(norms), std::back_inserter(table.columns));
    section.parts.emplace_back(std::move(table));
    return section;
}

View view_with(const HistoryReport& report, std::size_t most_games) {
    const std::string& player = report.source.player;
    View view = answer_of(report, player);
    std::vector<Part>& lines = view.sections.front().parts;
    lines.emplace_back(restated(player));
    lines.emplace_back(add_career(view, report));
    lines.emplace_back(add_own_figures(view, report));
    lines.emplace_back(left_out(report.source.findings));

    view.sections.push_back(titles_section(report));
    const NamedCourse course{player.empty() ? "Rating" : player, report.trend.course};
    view.sections.push_back({"course", "Rating over time", {course_chart({&course, 1})}});
    view.sections.push_back(
        {"periods", "Periods", {periods_table(*report.system, report.periods)}});
    view.sections.push_back({"form", "Score against expectation", {form_table(report.trend)}});
    view.sections.push_back(latest_games(report, most_games));
    return tidied(std::move(view));
}

} // namespace

View view_of(const HistoryReport& report) {
    return view_with(report, 20);
}

View whole_view_of(const HistoryReport& report) {
    return view_with(report, report.rows.size());
}

} // namespace kfactor::view
