#include "report/view/history_form.hpp"

#include "model/text.hpp"
#include "report/view/parts.hpp"
#include "report/view/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace kfactor::view::building {
namespace {

using Forms = std::vector<const Form*>;

Table form_table(std::string_view label, std::string heading, const Forms& rows) {
    TableOf forms(label, schema::form_keys(), rows, {"label", "score", "expected"});
    forms.table.columns.front().heading = std::move(heading);
    forms.table.columns.front().kind = label == "Form" ? Kind::text : Kind::name;
    forms
        .add("difference", "Difference", Kind::change,
             [](const Form& form) {
                 return marked(change(form.score - form.expected), form.beyond_chance, "*");
             })
        .mark = "*";
    return forms.table;
}

/// Those from `first` to before `last`, and any other that has a mark.
Forms some_of(std::span<const Form> forms, std::size_t first, std::size_t last) {
    Forms rows;
    for (std::size_t index = 0; index < forms.size(); ++index) {
        if ((index >= first && index < last) || forms[index].beyond_chance) {
            rows.push_back(&forms[index]);
        }
    }
    return rows;
}

Line streaks_line(const Outcomes& all) {
    if (all.wins + all.draws + all.losses < 5) {
        return {};
    }
    return {fmt::format("Longest streaks: {} won, {} unbeaten, {} lost.{}", all.longest_win_streak,
                        all.longest_unbeaten_streak, all.longest_losing_streak,
                        std::abs(all.streak) < 2
                            ? ""
                            : fmt::format(" The last {} were {}.", std::abs(all.streak),
                                          all.streak > 0 ? "won" : "lost"))};
}

Section best_wins_section(const HistoryList& list) {
    // In a short history they are all in sight anyway.
    if (list.rows.size() <= 20 || list.trend.best_wins.empty()) {
        return {};
    }
    TableOf wins("Best wins", schema::game_row_keys(), list.trend.best_wins,
                 {"date", "opponent_name", "opponent"});
    return {"best_wins", "Best wins", {restated("Best wins:"), wins.table}, Weight::detail};
}

} // namespace

std::vector<Section> form_sections(const HistoryList& list, std::size_t most) {
    const Trend& trend = list.trend;
    Forms general;
    for (const std::vector<Form>* forms : {&trend.recent, &trend.by_colour, &trend.by_strength}) {
        for (const Form& form : *forms) {
            general.push_back(&form);
        }
    }
    const Forms openings = some_of(trend.by_opening, 0, most);
    const std::size_t event_count = trend.by_event.size();
    const Forms events =
        event_count < 2
            ? Forms()
            : some_of(trend.by_event, event_count - std::min(event_count, most), event_count);
    const bool has_mark = std::ranges::any_of(
        std::array{&std::as_const(general), &openings, &events},
        [](const Forms* rows) { return std::ranges::any_of(*rows, &Form::beyond_chance); });
    const char* legend = has_mark ? "* is unlikely to be luck. The other differences could be luck."
                                  : "All these differences could be luck.";
    const auto rest = [](const Forms& rows, std::size_t all, std::string_view noun) {
        return Line{rows.empty() || rows.size() == all
                        ? ""
                        : fmt::format("Not shown: {}.", detail::count_of(all - rows.size(), noun))};
    };
    return {{"form",
             "Score against expectation",
             {form_table("Form", "Form", general), Line{general.empty() ? "" : legend},
              streaks_line(trend.outcomes)}},
            {"openings",
             "By opening",
             {form_table("Openings", "Opening", openings),
              rest(openings, trend.by_opening.size(), "rarer opening")},
             Weight::detail},
            {"events",
             "By event",
             {form_table("Events", "Event", events), rest(events, event_count, "earlier event")},
             Weight::detail},
            best_wins_section(list)};
}

} // namespace kfactor::view::building
