// Tables with a row per game.

#include "report/view/cells.hpp"
#include "report/view/parts.hpp"
#include "systems/system.hpp"

#include <utility>
#include <variant>

namespace kfactor::view::building {
namespace {

Column opponent_names(std::span<const GameRow> rows) {
    return {.key = "opponent_name",
            .heading = "Name",
            .kind = Kind::name,
            .cell = [rows](std::size_t at) { return words(rows[at].game.against.name); },
            .joins_next = true};
}

Column results(std::span<const GameRow> rows, Cell total = {}) {
    return {"result", "Result", Kind::number,
            [rows](std::size_t at) { return result(rows[at].game); }, std::move(total)};
}

Column expectations(std::span<const GameRow> rows, Cell total = {}) {
    return {"expected", "Expected", Kind::number,
            [rows](std::size_t at) { return fixed(rows[at].expected); }, std::move(total)};
}

Column changes(std::span<const GameRow> rows, Cell total = {}) {
    return {"change", "Change", Kind::change,
            [rows](std::size_t at) { return rows[at].counted ? change(rows[at].change) : Cell(); },
            std::move(total)};
}

Table table_of_games(std::span<const GameRow> rows, std::vector<Column> columns) {
    return {"Games", rows.size(), std::move(columns),
            [rows](std::size_t at) { return RowFacts{.note = rows[at].note}; }};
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
    const auto round = [rows](std::size_t at) {
        return rows[at].game.round.empty() ? count(at + 1) : words(rows[at].game.round);
    };
    const auto opponent = [rows](std::size_t at) {
        const Game& game = rows[at].game;
        return game.opponent || game.status == Status::bye ? number(game.opponent)
                                                           : words("unrated");
    };
    Table table = table_of_games(
        rows, {{"round", "Round", Kind::ordinal, round, words("Total")},
               opponent_names(rows),
               {"opponent", "Opponent", Kind::number, opponent},
               results(rows, chess_points(calculation.totals.score)),
               expectations(rows, fixed(calculation.totals.expected)),
               changes(rows, change(calculation.change)),
               {.key = "new_rating",
                .heading = "Rating",
                .cell = [rows](std::size_t at) { return fixed(rows[at].new_rating); },
                .minor = true}});
    return with_extra_rows(std::move(table), calculation.details);
}

Table dated_games_table(const System& system, std::span<const GameRow> rows) {
    Column expected = expectations(rows);
    expected.brief = "Exp.";
    expected.minor = true;
    const int decimals = system.about().batches.game_by_game ? 0 : 2;
    const auto published = [rows, decimals](std::size_t at) {
        return change(rows[at].game.shown.change, decimals);
    };
    const auto after = [rows, &system](std::size_t at) {
        return rows[at].new_rating ? rating(system, rows[at].new_rating) : Cell();
    };
    return table_of_games(
        rows,
        {{.key = "date",
          .heading = "Date",
          .kind = Kind::date,
          .cell = [rows](std::size_t at) { return date(rows[at].game.when.date); },
          .minor = true},
         opponent_names(rows),
         {"opponent", "Opponent", Kind::number,
          [rows, &system](std::size_t at) { return rating(system, rows[at].game.opponent); }},
         results(rows),
         std::move(expected),
         changes(rows),
         {.key = "published_change", .heading = "Published", .cell = published, .brief = "Publ."},
         {.key = "new_rating", .heading = "Rating", .cell = after, .minor = true}});
}

} // namespace kfactor::view::building
