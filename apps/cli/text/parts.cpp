#include "text/parts.hpp"

#include "text/layout.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kfactor::cli {

std::string fixed(std::optional<double> value) {
    return value ? fmt::format("{:.2f}", *value) : "";
}

std::string signed_change(std::optional<double> change) {
    return change ? show_change(*change) : "";
}

std::string blocks(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() || part.empty() ? "" : "\n").append(part);
    }
    return text;
}

std::string circumstances(const Calculation& calculation) {
    return show_system(*calculation.system, calculation.context) +
           (calculation.k ? ", K " + show_number(*calculation.k) : "");
}

std::string answer(const Calculation& calculation) {
    const std::string rating = show_rating(*calculation.system, calculation.after);
    std::string line = calculation.after.rating ? "First rating: " + rating : "No rating yet";
    if (calculation.before.rating) {
        line = fmt::format("New rating: {} ({} from {})", rating, signed_change(calculation.change),
                           show_number(*calculation.before.rating));
    }
    return headline(line) + paragraph(circumstances(calculation));
}

std::string games_table(const Calculation& calculation) {
    using Align = Table::Align;
    Table table({{"Round"},
                 {"Name", Align::shrink},
                 {"Opponent"},
                 {"Result"},
                 {"Expected"},
                 {"Change"},
                 {"Rating"},
                 {"", Align::note}});
    std::size_t number = 0;
    for (const GameRow& row : calculation.rows) {
        const Game& game = row.game;
        const std::string no_rating = game.status == Status::bye ? "" : "unrated";
        ++number;
        table.add({game.round.empty() ? std::to_string(number) : game.round, game.opponent_name,
                   game.opponent ? show_number(*game.opponent) : no_rating, show_result(game),
                   fixed(row.expected), row.counted ? signed_change(row.change) : "",
                   fixed(row.new_rating), row.note});
    }
    table.add({"Total", "", "", show_points(calculation.totals.score),
               fixed(calculation.totals.expected), signed_change(calculation.change)});
    return table.render();
}

std::string dated_games_table(const System& system, std::span<const GameRow> rows) {
    using Align = Table::Align;
    Table table({{"Date", Align::left},
                 {"Name", Align::shrink},
                 {"Opponent"},
                 {"Result"},
                 {"Exp."},
                 {"Change"},
                 {"Publ."},
                 {"Rating"},
                 {"", Align::note}});
    for (const GameRow& row : rows) {
        const Game& game = row.game;
        const bool own_step = system.about().game_by_game;
        table.add(
            {to_string(game.when.date), game.opponent_name, show_rating(system, game.opponent),
             show_result(game), fixed(row.expected), row.counted ? signed_change(row.change) : "",
             game.published_change ? show_change(*game.published_change, own_step ? 0 : 2) : "",
             row.new_rating ? show_rating(system, row.new_rating) : "", row.note});
    }
    return table.render();
}

std::string byline(const std::string& player, const std::string& title) {
    const std::string line = player + (player.empty() || title.empty() ? "" : " in ") + title;
    return line.empty() ? "" : paragraph(line);
}

std::string left_out(const Findings& findings) {
    std::string counts;
    for (const auto& [reason, count] : findings.skipped()) {
        counts += fmt::format("{}{} {}", counts.empty() ? "" : ", ", reason, count);
    }
    return counts.empty() ? "" : paragraph("Left out: " + counts + ".");
}

std::string summary(const Calculation& calculation) {
    const Totals& totals = calculation.totals;
    std::string text;
    if (totals.counted > 0) {
        text = paragraph(fmt::format(
            "Score {} out of {}{}, average opponent {:.0f}, performance {:.0f}.",
            show_points(totals.score), totals.counted,
            static_cast<std::size_t>(totals.counted) == calculation.rows.size() ? "" : " counted",
            std::round(*totals.average_opponent), std::round(*totals.performance)));
    }
    return text + details(calculation);
}

std::string details(const Calculation& calculation) {
    std::string figures;
    for (const Detail& detail : calculation.details) {
        figures += fmt::format("{}: {}. ", detail.label, show_detail(detail));
    }
    return figures.empty() ? "" : paragraph(figures);
}

std::string comparison_line(const EventReport& report) {
    if (!report.comparison) {
        return "";
    }
    const Comparison& other = *report.comparison;
    const std::string rating = show_rating(*other.system, other.new_rating);
    return paragraph(fmt::format("Under {} the same games give {}.", other.system->about().title,
                                 other.change
                                     ? fmt::format("{} ({})", rating, show_change(*other.change))
                                     : "a first rating of " + rating));
}

std::string explanations(const Notes& notes) {
    std::string text;
    for (const Note& note : notes) {
        text += note.warning ? "" : paragraph(note.text, "- ");
    }
    return text;
}

} // namespace kfactor::cli
