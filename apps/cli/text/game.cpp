#include "text/layout.hpp"
#include "text/parts.hpp"
#include "text/reports.hpp"

#include <fmt/format.h>

namespace kfactor::cli {
namespace {

std::string ending(const System& system, std::optional<double> change,
                   std::optional<double> rating) {
    return show_rating(system, rating) + (change ? " (" + show_change(*change) + ")" : "");
}

std::string row_note(const GameOutcome& outcome) {
    const std::string& note = outcome.rows.front().note;
    return note.empty() ? "" : paragraph(fmt::format("This game: {}.", note));
}

std::string played_game(const GameOutcome& outcome) {
    std::string working;
    for (const std::string& step : outcome.working) {
        working += paragraph(step);
    }
    Table table({{"K"}, {"Change"}, {"New rating"}, {"", Table::Align::note}});
    for (const KRow& row : outcome.k_table) {
        table.add({show_number(row.k), show_change(row.change),
                   show_rating(*outcome.system, row.new_rating),
                   row.k == outcome.k ? "in use" : ""});
    }
    return blocks({answer(outcome) + row_note(outcome), working + details(outcome), table.render(),
                   explanations(outcome.notes), comparison_line(outcome)});
}

std::string stakes_text(const GameReport& report) {
    const GameOutcome& any = report.draw;
    const System& system = *any.system;
    Table table({{"", Table::Align::left}, {"Win"}, {"Draw"}, {"Loss"}});
    const auto add = [&](Table& to, std::string label, auto cell) {
        to.add({std::move(label), cell(report.win), cell(report.draw), cell(report.loss)});
    };
    add(table, "New rating",
        [&](const GameOutcome& outcome) { return show_rating(system, outcome.after); });
    add(table, "Change", [](const GameOutcome& outcome) { return signed_change(outcome.change); });

    Table by_k({{"K"}, {"Win"}, {"Draw"}, {"Loss"}});
    for (std::size_t index = 0; index < any.k_table.size(); ++index) {
        add(by_k, show_number(any.k_table[index].k), [&](const GameOutcome& outcome) {
            return ending(system, outcome.k_table[index].change, outcome.k_table[index].new_rating);
        });
    }

    std::string other;
    if (report.win.comparison && any.comparison && report.loss.comparison) {
        other = paragraph(fmt::format(
            "Under {}: win {}, draw {}, loss {}.", any.comparison->system->about().title,
            signed_change(report.win.comparison->change), signed_change(any.comparison->change),
            signed_change(report.loss.comparison->change)));
    }
    const std::optional<double> expected = any.rows.front().expected;
    return blocks({table.render(),
                   paragraph(circumstances(any) +
                             (expected ? fmt::format(", expected score {:.3f}", *expected) : "")) +
                       row_note(any),
                   by_k.render(), explanations(notes_of(report)), other});
}

} // namespace

std::string to_text(const GameReport& report) {
    return report.actual ? played_game(*report.actual) : stakes_text(report);
}

} // namespace kfactor::cli
