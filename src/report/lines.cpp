#include "report/lines.hpp"

#include "report/display.hpp"
#include "report/schema/reports.hpp"
#include "report/view/parts.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::lines {
namespace {

using schema::Keys;
using schema::keys_of;

class ValueOfField final : public schema::Reader {
public:
    explicit ValueOfField(Value& value) : value_(value) {}

    void null() override {}
    void flag(bool value) override { value_ = value; }
    void number(double value) override { value_ = value; }
    void text(std::string_view value) override { value_ = std::string(value); }

private:
    Value& value_;
};

/// `LineOf` without the type of the row.
class LineOfAny {
protected:
    LineOfAny(schema::Record record, const schema::Rows& rows) : record_(std::move(record)) {
        std::erase_if(record_.fields, [&](const schema::Field& field) {
            bool present = !field.condition;
            for (std::size_t index = 0; index < rows.size && !present; ++index) {
                present = field.is_in(rows.at(index));
            }
            return field.type.list || !present;
        });
    }

    Fields line_of(const void* row) const {
        Fields line;
        line.reserve(record_.fields.size());
        for (const schema::Field& field : record_.fields) {
            line.push_back({field.key});
            if (field.is_in(row)) {
                ValueOfField reader(line.back().value);
                field.give(row, reader);
            }
        }
        return line;
    }

private:
    schema::Record record_;
};

/// Makes a line of a row's single values.
template <class Row>
class LineOf : LineOfAny {
public:
    /// A key that rows may lack is a column if one of `all` has it.
    explicit LineOf(Keys<Row> keys, const schema::Rows& all = {})
        : LineOfAny(std::move(keys), all) {}

    Fields operator()(const Row& row) const { return line_of(&row); }
};

template <class Row>
void each_row(Keys<Row> keys, const std::vector<Row>& rows, const Sink& sink) {
    const LineOf line_of(std::move(keys), schema::RowsOf<Row>(rows));
    for (const Row& row : rows) {
        sink(line_of(row));
    }
}

/// Passes each line on, after some fields.
Sink after(Fields first, const Sink& sink) {
    return [first = std::move(first), &sink](const Fields& rest) {
        Fields line = first;
        line.insert(line.end(), rest.begin(), rest.end());
        sink(line);
    };
}

/// The columns of one line, with the values that another has under the same keys.
Fields in_columns(Fields columns, const Fields& values) {
    for (Field& field : columns) {
        const auto found = std::ranges::find(values, field.key, &Field::key);
        field.value = found == values.end() ? Value() : found->value;
    }
    return columns;
}

void each_game(const Calculation& calculation, const Sink& sink) {
    const LineOf line_of(schema::game_row_keys());
    std::size_t number = 0;
    for (GameRow row : calculation.rows) {
        ++number;
        row.game.round = row.game.round.empty() ? std::to_string(number) : row.game.round;
        sink(line_of(row));
    }
}

std::optional<std::string> remarks_on(const Standing& player) {
    std::string text;
    for (const Note& note : player.notes) {
        text = view::building::joined(text, " ", note.text);
    }
    return schema::or_null(text);
}

std::optional<std::string> norms_of(const Standing& player) {
    std::string text;
    for (const Norm& norm : player.norms) {
        text.append(text.empty() ? "" : " ").append(to_string(norm.title));
        text.append(norm.achieved ? "" : "?"); // it depends on the host
    }
    return schema::or_null(text);
}

} // namespace

void each(const GameReport& report, const Sink& sink) {
    const LineOf line_of(Keys<Calculation>{
        "",
        {
            {"system", [](auto& one) { return one.system->about().name; }},
            {"opponent", [](auto& one) { return one.rows.front().game.opponent; }},
            {"result", [](auto& one) { return show_result(one.rows.front().game); }},
            {keys_of, schema::figure_keys()},
        }});
    if (report.actual) {
        sink(line_of(*report.actual));
        return;
    }
    for (const GameOutcome* outcome : {&report.win, &report.draw, &report.loss}) {
        sink(line_of(*outcome));
    }
}

void each(const EventReport& report, const Sink& sink) {
    each_game(report, sink);
}

void each(const KReport& report, const Sink& sink) {
    sink(LineOf(schema::k_keys())(report));
}

void each(const HistoryReport& report, const Sink& sink) {
    if (!is_of_several(report)) {
        each_game(report, sink);
        return;
    }
    const auto peak = [](const HistoryList& list) {
        return list.trend.peak ? std::optional(list.trend.peak->rating) : std::nullopt;
    };
    Keys<HistoryList> keys = schema::pool_keys();
    std::erase_if(keys.fields, [](const schema::Field& field) { return field.key == "peak"; });
    each_row(Keys<HistoryList>{"", {{keys_of, std::move(keys)}, {"peak", peak}}}, report.pools,
             sink);
}

void each(const TournamentReport& report, const Sink& sink) {
    if (report.chosen) {
        each_game(report.players[*report.chosen], sink);
        return;
    }
    const Keys<Standing> keys{
        "", {{keys_of, schema::standing_keys()}, {"note", remarks_on}, {"norms", norms_of}}};
    const LineOf line_of(keys, schema::RowsOf<Standing>(report.players));
    for (const Standing* player : report.squad.empty() ? schema::exported_players(report)
                                                       : schema::players_at(report, report.squad)) {
        sink(line_of(*player));
    }
}

void each(const LadderReport& report, const Sink& sink) {
    if (detail::is_rating_list(report)) {
        detail::each_rung(report, sink);
    } else if (!report.trials.empty()) {
        each_row(schema::trial_keys(), report.trials, sink);
    } else if (report.suggestion) {
        each_row(schema::forecast_keys(*report.system), report.suggestion->games, sink);
    } else {
        for (const Course& course : report.courses) {
            each_row(schema::game_row_keys(), course.rows,
                     after({{"name", course.rung.name}}, sink));
        }
    }
}

void each(const FitReport& report, const Sink& sink) {
    const auto no_reason = [](const FittedPlayer& /*player*/) { return schema::or_null(""); };
    const LineOf fitted(
        Keys<FittedPlayer>{"", {{keys_of, schema::fitted_keys()}, {"reason", no_reason}}});
    for (const FittedPlayer& player : report.players) {
        sink(fitted(player));
    }
    each_row(schema::unfitted_keys(), report.unfitted,
             [&](const Fields& line) { sink(in_columns(fitted({}), line)); });
}

void each(const NormReport& report, const Sink& sink) {
    for (const Norm& norm : report.norms) {
        const Fields first{{"title", std::string(to_string(norm.title))},
                           {"achieved", norm.achieved}};
        each_row(schema::condition_keys(), norm.conditions, after(first, sink));
    }
}

void each(const ReadReport& report, const Sink& sink) {
    for (const FileReading& reading : report.readings) {
        const Fields first{{"file", reading.files.front()}};
        each_row(schema::read_column_keys(), reading.columns, after(first, sink));
    }
}

void each(const LadderGame& game, const Sink& sink) {
    static const LineOf game_line(schema::ladder_game_keys());
    static const LineOf seat_line(schema::seat_keys());
    if (game.seats.empty()) {
        sink(game_line(game));
    }
    for (const LadderGame::Seat& seat : game.seats) {
        sink(seat_line({game, seat}));
    }
}

} // namespace kfactor::lines

namespace kfactor::detail {
namespace {

schema::Keys<Rung> saved_keys(const LadderReport& report) {
    return {"",
            {{schema::keys_of, schema::rung_keys(*report.system)},
             {schema::keys_of, &Rung::state, schema::state_keys(report)}}};
}

} // namespace

void each_rung(const LadderReport& report, const lines::Sink& sink) {
    const lines::LineOf line_of(saved_keys(report), schema::RowsOf<Rung>(report.players));
    for (const Rung& rung : report.players) {
        sink(line_of(rung));
    }
    // A shortened list is for reading, and those without a game would only be in its way.
    if (report.players.size() == report.pool_size) {
        const lines::Fields columns = line_of({});
        lines::each_row(schema::Keys<WaitingPlayer>{"",
                                                    {{schema::keys_of, schema::waiting_keys()},
                                                     {schema::keys_of, &WaitingPlayer::state,
                                                      schema::state_keys(report)}}},
                        report.waiting,
                        [&](const lines::Fields& line) { sink(lines::in_columns(columns, line)); });
    }
}

lines::Fields rung_columns(const LadderReport& report) {
    return lines::LineOf(saved_keys(report))({});
}

bool is_rating_list(const LadderReport& report) {
    return report.trials.empty() && !report.suggestion && report.courses.empty();
}

lines::Fields total_line(const Calculation& calculation) {
    lines::Fields line = lines::in_columns(lines::LineOf(schema::game_row_keys())({}),
                                           lines::LineOf(schema::figure_keys())(calculation));
    line.front().value = std::string("total");
    return line;
}

} // namespace kfactor::detail
