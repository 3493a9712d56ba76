#include "kfactor/report/csv.hpp"

#include "report/csv_table.hpp"

#include <algorithm>

namespace kfactor {

using namespace detail;

namespace {

/// The line that sums the games up, in the columns of a game's row.
Fields total_line(const Calculation& calculation) {
    Fields line = fields_of(GameRow{});
    const Fields totals = fields_of(calculation);
    for (Field& field : line) {
        const auto total = std::ranges::find(totals, field.key, &Field::key);
        field.value = total == totals.end() ? Value() : total->value;
    }
    line.front().value = std::string("total");
    return line;
}

/// Nothing at all if there are no lines.
template <class Report>
std::string table_of(const Report& report, bool with_header = true) {
    std::string table;
    lines::each(report, [&](const Fields& line) {
        table += with_header && table.empty() ? csv_header(line) : "";
        table += csv_line(line);
    });
    return table;
}

template <class Report>
std::string games_table(const Report& report, const Calculation& calculation) {
    const Fields total = total_line(calculation);
    return csv_header(total) + table_of(report, false) + csv_line(total);
}

} // namespace

std::string to_csv(const GameReport& report) {
    return table_of(report);
}

std::string to_csv(const EventReport& report) {
    return games_table(report, report);
}

std::string to_csv(const KReport& report) {
    return table_of(report);
}

std::string to_csv(const HistoryReport& report) {
    return games_table(report, report);
}

std::string to_csv(const TournamentReport& report) {
    return report.chosen ? games_table(report, report.players[*report.chosen]) : table_of(report);
}

std::string to_csv(const LadderReport& report) {
    return table_of(report);
}

std::string list_to_csv(const LadderReport& report) {
    return csv_table(report.players, [&](const Rung& rung) { return listed_fields(report, rung); });
}

std::string to_csv(const FitReport& report) {
    return table_of(report);
}

std::string to_csv(const NormReport& report) {
    return table_of(report);
}

std::string ladder_games_header() {
    return csv_header(fields_of(LadderGame()));
}

std::string to_csv(const LadderGame& game) {
    return csv_line(fields_of(game));
}

std::string export_lines(const LadderGame& game) {
    return table_of(game, game.number == 1);
}

} // namespace kfactor
