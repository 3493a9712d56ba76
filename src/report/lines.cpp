#include "kfactor/report/lines.hpp"

#include "kfactor/report/display.hpp"
#include "report/fields.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::lines {

using namespace detail;

namespace {

void each_game(const Calculation& calculation, const Sink& sink) {
    std::size_t number = 0;
    for (GameRow row : calculation.rows) {
        ++number;
        row.game.round = row.game.round.empty() ? std::to_string(number) : row.game.round;
        sink(fields_of(row));
    }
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

Fields standing_line(const Standing& standing, const Standing& most_detailed,
                     std::span<const Detail> all_details) {
    // Columns that release 1.0 did not have come after all that it had.
    std::vector<Detail> first_columns = most_detailed.details;
    std::erase_if(first_columns, [](const Detail& detail) { return detail.key == "status"; });
    Fields fields = fields_of(standing);
    add_details(fields, first_columns, standing.details);
    fields.push_back({"note", text_value(remarks(standing.notes))});
    std::ranges::move(profile_fields(standing), std::back_inserter(fields));
    add_details(fields, most_detailed.details, standing.details);
    std::string norms;
    for (const Norm& norm : standing.norms) {
        norms.append(norms.empty() ? "" : " ").append(to_string(norm.title));
        norms.append(norm.achieved ? "" : "?"); // it depends on the host
    }
    fields.push_back({"norms", text_value(norms)});
    add_details(fields, all_details, standing.details);
    return fields;
}

Fields fitted_line(const FittedPlayer& player, std::string_view reason) {
    Fields fields = fields_of(player);
    for (Field& field : fields) {
        if (!reason.empty() && field.key != "name" && field.key != "id") {
            field.value = Value();
        }
    }
    fields.push_back({"reason", text_value(reason)});
    return fields;
}

} // namespace

void each(const GameReport& report, const Sink& sink) {
    if (report.actual) {
        sink(outcome_line(*report.actual));
        return;
    }
    for (const GameOutcome* outcome : {&report.win, &report.draw, &report.loss}) {
        sink(outcome_line(*outcome));
    }
}

void each(const EventReport& report, const Sink& sink) {
    each_game(report, sink);
}

void each(const KReport& report, const Sink& sink) {
    sink(fields_of(report));
}

void each(const HistoryReport& report, const Sink& sink) {
    each_game(report, sink);
}

void each(const TournamentReport& report, const Sink& sink) {
    if (report.chosen) {
        each_game(report.players[*report.chosen], sink);
        return;
    }
    const auto most_detailed = std::ranges::max_element(
        report.players, {}, [](const Standing& standing) { return standing.details.size(); });
    std::vector<const Standing*> players =
        report.squad.empty() ? exported_players(report) : std::vector<const Standing*>();
    for (const std::size_t index : report.squad) {
        players.push_back(&report.players[index]);
    }
    std::vector<Detail> all_details;
    for (const Standing& standing : report.players) {
        for (const Detail& detail : standing.details) {
            if (std::ranges::find(all_details, detail.key, &Detail::key) == all_details.end()) {
                all_details.push_back(detail);
            }
        }
    }
    for (const Standing* player : players) {
        sink(standing_line(*player, *most_detailed, all_details));
    }
}

void each(const LadderReport& report, const Sink& sink) {
    if (!report.trials.empty()) {
        for (const Trial& trial : report.trials) {
            sink(fields_of(trial));
        }
    } else if (report.suggestion) {
        for (const Forecast& game : report.suggestion->games) {
            sink(fields_of(game));
        }
    } else if (!report.courses.empty()) {
        for (const Course& course : report.courses) {
            for (const GameRow& row : course.rows) {
                Fields fields = fields_of(row);
                fields.insert(fields.begin(), {"name", course.rung.name});
                sink(fields);
            }
        }
    } else {
        for (const Rung& rung : report.players) {
            sink(listed_fields(report, rung));
        }
    }
}

void each(const FitReport& report, const Sink& sink) {
    for (const FittedPlayer& player : report.players) {
        sink(fitted_line(player, ""));
    }
    for (const UnfittedPlayer& player : report.unfitted) {
        sink(fitted_line({.name = player.name, .id = player.id}, player.reason));
    }
}

void each(const NormReport& report, const Sink& sink) {
    for (const Norm& norm : report.norms) {
        for (const NormCondition& condition : norm.conditions) {
            Fields line{{"title", text_value(to_string(norm.title))}, {"achieved", norm.achieved}};
            std::ranges::move(fields_of(condition), std::back_inserter(line));
            sink(line);
        }
    }
}

void each(const LadderGame& game, const Sink& sink) {
    if (game.seats.empty()) {
        sink(fields_of(game));
    }
    for (const LadderGame::Seat& seat : game.seats) {
        sink(fields_of(game, seat));
    }
}

} // namespace kfactor::lines
