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
    const auto published = [decimals =
                                system.about().batches.game_by_game ? 0 : 2](const GameRow& row) {
        return change(row.game.shown.change, decimals);
    };
    const auto after = [&system](const GameRow& row) {
        return row.new_rating ? rating(system, row.new_rating) : Cell();
    };
    TableOf games = table_of_games(rows);
    games.add({"date", "opponent_name"});
    games.add("opponent", "Opponent", Kind::number,
              [&system](const GameRow& row) { return rating(system, row.game.opponent); });
    games.add("result");
    Column& expected = games.add("expected");
    expected.brief = "Exp.";
    expected.minor = true;
    games.add("change");
    games.add("published_change", "Published", Kind::number, published).brief = "Publ.";
    games.add("new_rating", "Rating", Kind::number, after).minor = true;
    return games.table;
}

} // namespace kfactor::view::building
