#include "kfactor/report/csv.hpp"

#include "kfactor/report/display.hpp"
#include "report/csv_table.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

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

std::string games_table(const Calculation& calculation) {
    std::string table = csv_header(fields_of(GameRow{}));
    std::size_t number = 0;
    for (GameRow row : calculation.rows) {
        ++number;
        row.game.round = row.game.round.empty() ? std::to_string(number) : row.game.round;
        table += csv_line(fields_of(row));
    }
    return table + csv_line(total_line(calculation));
}

std::string remarks(const Notes& notes) {
    std::string text;
    for (const Note& note : notes) {
        text += (text.empty() ? "" : " ") + note.text;
    }
    return text;
}

/// Adds a field for each of `columns` that is not there yet, with its value from `details`.
void add_details(Fields& fields, std::span<const Detail> columns, std::span<const Detail> details) {
    for (const Detail& column : columns) {
        const auto own = std::ranges::find(details, column.key, &Detail::key);
        if (std::ranges::find(fields, column.key, &Field::key) == fields.end()) {
            fields.push_back(
                {column.key,
                 own == details.end()
                     ? Value()
                     : std::visit([](const auto& value) { return Value(value); }, own->value)});
        }
    }
}

Fields outcome_line(const GameOutcome& outcome) {
    const Game& game = outcome.rows.front().game;
    Fields line{{"system", text_value(outcome.system->about().name)},
                {"opponent", number_value(game.opponent)},
                {"result", show_result(game)}};
    std::ranges::move(fields_of(outcome), std::back_inserter(line));
    return line;
}

} // namespace

std::string to_csv(const GameReport& report) {
    const std::string header = csv_header(outcome_line(report.win));
    if (report.actual) {
        return header + csv_line(outcome_line(*report.actual));
    }
    return header + csv_line(outcome_line(report.win)) + csv_line(outcome_line(report.draw)) +
           csv_line(outcome_line(report.loss));
}

std::string to_csv(const EventReport& report) {
    return games_table(report);
}

std::string to_csv(const HistoryReport& report) {
    return games_table(report);
}

std::string to_csv(const TournamentReport& report) {
    if (report.chosen) {
        return games_table(report.players[*report.chosen]);
    }
    const auto most_detailed = std::ranges::max_element(
        report.players, {}, [](const Standing& standing) { return standing.details.size(); });
    // Columns that release 1.0 did not have come after all that it had.
    std::vector<Detail> first_columns =
        most_detailed == report.players.end() ? std::vector<Detail>() : most_detailed->details;
    std::erase_if(first_columns, [](const Detail& detail) { return detail.key == "status"; });
    std::vector<const Standing*> players =
        report.squad.empty() ? exported_players(report) : std::vector<const Standing*>();
    for (const std::size_t index : report.squad) {
        players.push_back(&report.players[index]);
    }
    return csv_table(players, [&](const Standing* player) {
        const Standing& standing = *player;
        Fields fields = fields_of(standing);
        add_details(fields, first_columns, standing.details);
        fields.push_back({"note", text_value(remarks(standing.notes))});
        std::ranges::move(profile_fields(standing), std::back_inserter(fields));
        add_details(fields, most_detailed->details, standing.details);
        std::string norms;
        for (const Norm& norm : standing.norms) {
            norms.append(norms.empty() ? "" : " ").append(to_string(norm.title));
        }
        fields.push_back({"norms", text_value(norms)});
        return fields;
    });
}

std::string list_to_csv(const LadderReport& report) {
    return csv_table(report.players, [&](const Rung& rung) { return listed_fields(report, rung); });
}

std::string to_csv(const LadderReport& report) {
    if (!report.trials.empty()) {
        return csv_table(report.trials, [](const Trial& trial) { return fields_of(trial); });
    }
    if (report.suggestion) {
        return csv_table(report.suggestion->games,
                         [](const Forecast& game) { return fields_of(game); });
    }
    if (report.courses.empty()) {
        return list_to_csv(report);
    }
    std::vector<std::pair<const Course*, const GameRow*>> games;
    for (const Course& course : report.courses) {
        std::ranges::transform(course.rows, std::back_inserter(games),
                               [&](const GameRow& row) { return std::pair(&course, &row); });
    }
    return csv_table(games, [](const auto& game) {
        Fields fields = fields_of(*game.second);
        fields.insert(fields.begin(), {"name", game.first->rung.name});
        return fields;
    });
}

std::string to_csv(const FitReport& report) {
    const auto line_of = [](const FittedPlayer& player, std::string_view reason) {
        Fields fields = fields_of(player);
        for (Field& field : fields) {
            field.value =
                reason.empty() || field.key == "name" || field.key == "id" ? field.value : Value();
        }
        fields.push_back({"reason", text_value(reason)});
        return fields;
    };
    std::string table = csv_header(line_of({}, ""));
    for (const FittedPlayer& player : report.players) {
        table += csv_line(line_of(player, ""));
    }
    for (const UnfittedPlayer& player : report.unfitted) {
        table += csv_line(line_of({.name = player.name, .id = player.id}, player.reason));
    }
    return table;
}

std::string to_csv(const NormReport& report) {
    std::vector<Fields> lines;
    for (const Norm& norm : report.norms) {
        for (const NormCondition& condition : norm.conditions) {
            Fields& line = lines.emplace_back(
                Fields{{"title", text_value(to_string(norm.title))}, {"achieved", norm.achieved}});
            std::ranges::move(fields_of(condition), std::back_inserter(line));
        }
    }
    return csv_table(lines, [](const Fields& line) { return line; });
}

std::string ladder_games_header() {
    return csv_header(fields_of(LadderGame()));
}

std::string to_csv(const LadderGame& game) {
    return csv_line(fields_of(game));
}

std::string export_lines(const LadderGame& game) {
    if (game.seats.empty()) {
        return (game.number == 1 ? ladder_games_header() : "") + to_csv(game);
    }
    std::string lines = game.number == 1 ? csv_header(fields_of(game, game.seats.front())) : "";
    for (const LadderGame::Seat& seat : game.seats) {
        lines += csv_line(fields_of(game, seat));
    }
    return lines;
}

std::string to_csv(const KReport& report) {
    return csv_header(fields_of(report)) + csv_line(fields_of(report));
}

} // namespace kfactor
