#include "kfactor/report/csv.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "report/display.hpp"
#include "report/lines.hpp"

#include <fmt/format.h>

namespace kfactor {

using namespace detail;

namespace {

using lines::Fields;
using lines::Value;

/// A list that is read back must give the very same numbers.
enum class Digits : std::uint8_t { six, all };

std::string csv_cell(const Value& value, Digits digits) {
    if (const auto* number = std::get_if<double>(&value)) {
        return digits == Digits::all ? fmt::to_string(*number) : show_number(*number, 6);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    const auto* raw = std::get_if<std::string>(&value);
    std::string text = raw != nullptr ? printable(*raw) : "";
    const bool is_negative_number = text.size() > 1 && text[0] == '-' && is_digit(text[1]) &&
                                    text.find_first_not_of("0123456789.", 1) == std::string::npos;
    if (one_of(trim(text).substr(0, 1), {"=", "+", "-", "@"}) && !is_negative_number) {
        text.insert(0, 1, '\'');
    }
    // Semicolons too: some spreadsheets divide at them, and would find a formula behind one.
    return text.find_first_of(",;\"") == std::string::npos
               ? text
               : '"' + replace_all(text, "\"", "\"\"") + '"';
}

void add_header(std::string& table, const Fields& line) {
    for (const lines::Field& field : line) {
        table.append(field.key) += &field == &line.back() ? '\n' : ',';
    }
}

/// Appends each line to the table, and a header if the table is to have one and is still empty.
lines::Sink into(std::string& table, bool with_header = true, Digits digits = Digits::six) {
    return [&table, with_header, digits](const Fields& line) {
        if (with_header && table.empty()) {
            add_header(table, line);
        }
        for (const lines::Field& field : line) {
            table.append(csv_cell(field.value, digits)) += &field == &line.back() ? '\n' : ',';
        }
    };
}

/// Nothing at all if there are no lines.
template <class Report>
std::string table_of(const Report& report, bool with_header = true) {
    std::string table;
    lines::each(report, into(table, with_header));
    return table;
}

template <class Report>
std::string games_table(const Report& report, const Calculation& calculation) {
    std::string table = table_of(report);
    into(table)(total_line(calculation));
    return table;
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
    return is_of_several(report) ? table_of(report) : games_table(report, report);
}

std::string to_csv(const TournamentReport& report) {
    return report.chosen ? games_table(report, report.players[*report.chosen]) : table_of(report);
}

std::string to_csv(const LadderReport& report) {
    return is_rating_list(report) ? list_to_csv(report) : table_of(report);
}

std::string to_csv(const Pool& pool) {
    return list_to_csv(*pool.list()); // only a listing's options can fail
}

std::string detail::list_to_csv(const LadderReport& report) {
    std::string table;
    each_rung(report, into(table, true, Digits::all));
    if (table.empty()) {
        add_header(table, rung_columns(report));
    }
    return table;
}

std::string to_csv(const FitReport& report) {
    return table_of(report);
}

std::string to_csv(const ReadReport& report) {
    return table_of(report);
}

std::string to_csv(const NormReport& report) {
    return table_of(report);
}

std::string detail::export_lines(const LadderGame& game) {
    return table_of(game, game.number == 1);
}

} // namespace kfactor
