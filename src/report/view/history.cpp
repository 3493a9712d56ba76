#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "report/view/history_form.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <utility>

namespace kfactor::view {

using namespace building;

namespace {

/// From the first rating that is known to the last, as both are published.
Movement way_of(const HistoryList& list) {
    const System& system = *list.system;
    if (list.trend.outline.empty() || !list.after.rating ||
        (!list.before.rating && list.trend.outline.size() == 1)) {
        return {};
    }
    const double from = system.published(list.trend.outline.front());
    std::string causes;
    for (const auto& [cause, points] : list.adjustments) {
        if (cause != own_ratings && std::abs(points) >= 0.5) {
            causes = joined(causes, ", ", fmt::format("with {} {}", cause, show_change(points, 0)));
        }
    }
    return {rating(system, from),
            change(system.published(*list.after.rating) - from, system.about().scale.decimals),
            causes, true};
}

/// The mark of a provisional rating would be a guess beside a site's own figure.
Cell rating_now(const HistoryList& list) {
    return list.followed ? rating(*list.system, list.after.rating)
                         : rating(*list.system, list.after);
}

/// What must stand beside a list's rating.
std::string reservations_on(const HistoryList& list) {
    return joined(list.caveat, "; ", other_endings(list, way_of(list)));
}

Section lists_section(const HistoryReport& report) {
    const std::span<const HistoryList> pools = report.pools;
    if (pools.size() < 2) {
        return {};
    }
    TableOf lists("Lists", schema::pool_keys(), pools);
    if (is_of_several(report)) {
        lists.add("name");
    }
    lists.add("list");
    lists.add("new_rating", "Rating", Kind::outcome, [](const HistoryList& list) {
        return list.after.rating || list.caveat.empty() ? rating_now(list) : Cell();
    });
    lists.add("change", "Change", Kind::change,
              [](const HistoryList& list) { return way_of(list).change; });
    lists
        .add("peak", "Peak", Kind::number,
             [](const HistoryList& list) {
                 return list.trend.peak ? rating(*list.system, list.trend.peak->rating) : Cell();
             })
        .minor = true;
    lists.add("played");
    Column& trend = lists.add("trend", "Trend", Kind::text,
                              [](const HistoryList& list) { return bars_of(list.trend.outline); });
    trend.trend = [pools](std::size_t at) { return std::span(pools[at].trend.outline); };
    trend.spare = true;
    lists.table.facts = [pools](std::size_t at) {
        const char* highlight = pools[at].choice.empty() ? "in detail" : "";
        const std::string note = reservations_on(pools[at]);
        return RowFacts{.note = note.empty() ? "" : joined(highlight, "; ", note),
                        .highlight = highlight,
                        .offers = pools[at].choice};
    };
    const bool lacks_start = std::ranges::any_of(
        pools, [](const HistoryList& list) { return list.followed && !list.before.rating; });
    return {"lists",
            "All lists",
            {lists.table,
             Line{lacks_start ? "Where the rating before a list's first game is not known, the "
                                "change counts from after it."
                              : ""}}};
}

Line add_headline(View& view, const HistoryReport& report) {
    const Movement moved = way_of(report);
    Headline& headline = view.headline;
    headline = {.label = report.until ? "Rating after games to " + to_string(*report.until)
                                      : "Rating now",
                .subject = joined(report.name, ", ", report.title),
                .value = rating_now(report),
                .change = moved.change};
    std::string sentence;
    if (!report.after.rating) {
        sentence = report.trend.course.empty() ? "No rating yet" : "No rating any more";
        headline.value = words(sentence);
    } else if (moved.from.text.empty()) {
        headline.label = report.followed ? headline.label : "First rating";
        sentence = fmt::format("{}: {}", headline.label, headline.value.text);
    } else {
        const bool is_late = report.followed && !report.before.rating;
        headline.causes = joined(is_late ? "after the first game" : "", ", ", moved.causes);
        sentence = fmt::format("{}: {} ({} from {})", headline.label, headline.value.text,
                               moved.change.text, joined(moved.from.text, ", ", headline.causes));
        headline.causes = joined(is_late ? "since after the first game" : "", ", ", moved.causes);
        view.figures.push_back(
            {report.before.rating ? "At the start" : "First rating", moved.from});
        view.figures.back().label = is_late ? "After the first game" : view.figures.back().label;
    }
    headline.causes = joined(headline.causes, "; ", reservations_on(report));
    sentence = joined(sentence, "; ", reservations_on(report));
    if (!report.before.rating && !report.followed && !moved.from.text.empty()) {
        sentence +=
            fmt::format(". New rating since {}.", to_string(report.trend.course.front().when.date));
    }
    return {sentence, Line::Kind::headline};
}

/// Adds the figures of the whole history, and returns the line that says them.
Line add_career(View& view, const HistoryReport& report) {
    const Outcomes& all = report.trend.outcomes;
    const std::string results =
        fmt::format("{} won, {} drawn, {} lost", all.wins, all.draws, all.losses);
    view.figures.insert(view.figures.end(), {{"K", number(report.k)},
                                             {"Games", count(report.totals.played)},
                                             {"Results", words(results)}});
    std::string text = fmt::format("Games played: {} ({}).", report.totals.played, results);
    if (const std::optional<CoursePoint>& peak = report.trend.peak) {
        const std::string when =
            joined(rating(*report.system, peak->rating).text, " on ", to_string(peak->when.date));
        view.figures.push_back({"Peak", {when, peak->rating}});
        text += fmt::format(" Peak: {}.", when);
    }
    return restated(text);
}

Line distance_line(const Distance& target) {
    const std::string goal = show_number(target.rating);
    if (target.points == 0) {
        return {fmt::format("The target of {} is reached.", goal), Line::Kind::aside};
    }
    const std::string wins =
        target.net_wins
            ? fmt::format(
                  ": about {} on top of the expected results, against the usual opposition of {}",
                  detail::count_of(*target.net_wins, "net win"), show_number(*target.opponent))
            : "";
    return {fmt::format("{} is {} points away{}.", goal, show_number(target.points), wins),
            Line::Kind::aside};
}

/// The other lists have their table.
Line games_left_out(const HistoryReport& report) {
    Findings findings;
    for (const auto& [reason, games] : report.source.findings.skipped()) {
        if (!detail::one_of(reason, {"other speed or variant", "other system", "other player"})) {
            findings.leave_out(reason, games);
        }
    }
    return left_out(findings);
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

Section periods_section(const HistoryReport& report, std::size_t most) {
    const auto rows = std::span(report.periods).last(std::min(report.periods.size(), most));
    TableOf periods("Periods", schema::period_keys(*report.system), rows, {"period"});
    periods
        .add("rating", "Rating", Kind::number,
             [&report](const Period& period) {
                 return period.rating || !report.followed ? rating(*report.system, period.rating)
                                                          : Cell();
             })
        .minor = true;
    periods.add({"k", "score"});
    periods.add("change", "Change", Kind::change,
                [decimals = report.followed ? 0 : 2](const Period& period) {
                    return change(period.change, decimals);
                });
    periods.add("new_rating");
    const bool cut = rows.size() < report.periods.size();
    const std::string title = cut ? fmt::format("The last {} periods", most) : "Periods";
    return {"periods", title, {restated(cut ? title + ":" : ""), periods.table}};
}

Section latest_games(const HistoryReport& report, std::size_t most) {
    const auto rows = std::span(report.rows).last(std::min(report.rows.size(), most));
    const bool cut = rows.size() < report.rows.size();
    const std::string title = cut ? fmt::format("The last {} games", most) : "Game by game";
    return {"games",
            title,
            {restated(cut ? title + " (--format csv gives all):" : ""),
             history_games_table(report, rows)}};
}

/// `most`: of the rows of any table.
View view_with(const HistoryReport& report, std::size_t most) {
    View view{.notes = report.notes};
    std::vector<Part> lines{
        add_headline(view, report),
        restated(joined(joined(report.name, ", ", report.title), ", K ", number(report.k).text)),
        add_career(view, report),
        report.followed ? Line() : add_own_figures(view, report),
        report.target ? distance_line(*report.target) : Line(),
        report.k_outlook
            ? Line{report.k_outlook->reason, Line::Kind::plain, report.k_outlook->mentions}
            : Line(),
        games_left_out(report)};
    const NamedCourse course{report.name.empty() ? "Rating" : report.name, report.trend.course};
    view.sections = {lists_section(report),
                     {"answer", "", std::move(lines)},
                     titles_section(report),
                     {"course", "Rating over time", {course_chart({&course, 1})}},
                     periods_section(report, most)};
    std::ranges::move(form_sections(report, most / 2), std::back_inserter(view.sections));
    view.sections.push_back(latest_games(report, most));
    return tidied(std::move(view));
}

} // namespace

View view_of(const HistoryReport& report) {
    return view_with(report, 20);
}

View whole_view_of(const HistoryReport& report) {
    return view_with(report, SIZE_MAX);
}

} // namespace kfactor::view
