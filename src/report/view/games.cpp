// Tables with a row per game.

#include "report/view/parts.hpp"
#include "report/view/tables.hpp"
#include "systems/system.hpp"

#include <utility>
#include <variant>

namespace kfactor::view::building {
namespace {

TableOf<GameRow> table_of_games(std::span<const GameRow> rows) {
    TableOf games("Games", schema::game_row_keys(), rows);
    games.table.facts = [rows](std::size_t at) { return RowFacts{.note = rows[at].note}; };
    return games;
}

/// The columns up to the expected score.
TableOf<GameRow> dated_games(const System& system, std::span<const GameRow> rows) {
    TableOf games = table_of_games(rows);
    games.add({"date", "opponent_name"});
    games.add("opponent", "Opponent", Kind::number,
              [&system](const GameRow& row) { return rating(system, row.game.opponent); });
    games.add("result");
    Column& expected = games.add("expected");
    expected.brief = "Exp.";
    expected.minor = true;
    return games;
}

/// With a row for each part of the change that no game has, so that the column sums.
Table with_extra_rows(Table table, std::span<const Detail> details) {
    for (const Detail& detail : details) {
        const auto* points = std::get_if<double>(&detail.value);
        if (!detail.in_change || points == nullptr || *points == 0) {
            continue;
        }
        const std::size_t row = table.rows++;
        for (Column& column : table.columns) {
            Cell extra = column.key == "change" ? change(*points) : Cell();
            extra = column.key == "round" ? words(std::string(detail.label)) : extra;
            column.cell = [row, extra, cell = std::move(column.cell)](std::size_t at) {
                return at == row ? extra : cell(at);
            };
        }
        table.facts = [row, facts = std::move(table.facts)](std::size_t at) {
            return at == row ? RowFacts() : facts(at);
        };
    }
    return table;
}

} // namespace

Table games_table(const Calculation& calculation) {
    const std::span<const GameRow> rows = calculation.rows;
    const auto round = [rows](const GameRow& row) {
        return row.game.round.empty() ? count(&row - rows.data() + 1) : words(row.game.round);
    };
    TableOf games = table_of_games(rows);
    games.add("round", "Round", Kind::ordinal, round).total = words("Total");
    games.add({"opponent_name", "opponent"});
    games.add("result").total = chess_points(calculation.totals.score);
    games.add("expected").total = fixed(calculation.totals.expected);
    games.add("change").total = change(calculation.change);
    games.add("new_rating");
    return with_extra_rows(std::move(games.table), calculation.details);
}

Table dated_games_table(const System& system, std::span<const GameRow> rows) {
    TableOf games = dated_games(system, rows);
    games.add("change");
    games
        .add("new_rating", "Rating", Kind::number,
             [&system](const GameRow& row) {
                 return row.new_rating ? rating(system, row.new_rating) : Cell();
             })
        .minor = true;
    return games.table;
}

Table history_games_table(const HistoryList& list, std::span<const GameRow> rows) {
    const System& system = *list.system;
    TableOf games = dated_games(system, rows);
    games
        .add("rating", "Played at", Kind::number,
             [&system](const GameRow& row) {
                 // Under FIDE an event keeps the rating with which it began.
                 const std::optional<double> own = row.game.shown.rating;
                 const auto at =
                     row.rating && own && system.about().batches.monthly ? own : row.rating;
                 return at ? rating(system, at) : Cell();
             })
        .brief = "At";
    games.add("change", "Change", Kind::change,
              [decimals = list.followed ? 0 : 2](const GameRow& row) {
                  return row.counted ? change(row.change, decimals) : Cell();
              });
    if (!list.followed) {
        games
            .add("published_change", "Published", Kind::number,
                 [](const GameRow& row) { return change(row.game.shown.change); })
            .brief = "Publ.";
    }
    return games.table;
}

} // namespace kfactor::view::building
