// Tables of games among the kinds of file.

#include "formats/tables/asking.hpp"
#include "formats/tables/game_reader.hpp"
#include "formats/tables/own_export.hpp"
#include "formats/tables/own_log.hpp"
#include "formats/tables/proposal.hpp"
#include "model/failure.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace {

Result<SharedGames> read_game_log(const Document& document, const ReadOptions& options) {
    KFACTOR_TRY(Table table, Table::of(document.rows, options, true));
    KFACTOR_TRY(Reading reading, reading_of(std::array{&std::as_const(table)}));
    GameList games;
    KFACTOR_TRY(GameReader reader, GameReader::start(std::move(table), std::move(reading), games));
    if (auto finished = reader.finish(games); !finished) {
        return std::unexpected(with_proposal(std::move(finished.error()), reader.table()));
    }
    return std::make_shared<const GameList>(std::move(games));
}

Result<PlayerRecord> read_own_record(const Document& document, const ReadOptions& options) {
    ReadOptions for_one = options;
    for_one.one_player = true;
    KFACTOR_TRY(const Table table, Table::of(document.rows, for_one, true));
    KFACTOR_TRY(const Reading reading, reading_of(std::array{&table}));
    auto record = read_own_log(table, reading);
    if (!record) {
        return std::unexpected(with_proposal(std::move(record.error()), table));
    }
    if (!own_log::is_export(document)) {
        record->origin.notes.append(reading.notes);
    }
    record->origin.notes.append(table.notes);
    return record;
}

Reading::Shape shape_by_headings(const Document& document) {
    for (const Row& row : first_rows(document)) {
        if (const Reading::Shape shape = shape_under(cells_of(row));
            shape != Reading::Shape::none) {
            return shape;
        }
    }
    return Reading::Shape::none;
}

Result<Table> top_of(const Document& document, const ReadOptions& options) {
    return Table::of(std::span(document.rows).first(std::min(document.rows.size(), rows_surveyed)),
                     options);
}

Reading::Shape shape_of_table(const Document& document, const ReadOptions& options) {
    const auto table = top_of(document, options);
    return table ? propose(survey_of(std::array{&*table}), options).reading.shape
                 : Reading::Shape::none;
}

bool share_names(const Survey& survey, const Reading& reading) {
    std::set<std::string_view> firsts;
    for (const auto& value : survey.values(reading.sides[0][Topic::name])) {
        firsts.insert(value.first);
    }
    const auto is_a_first = [&](std::string_view name) { return firsts.contains(name); };
    return survey.share(reading.sides[1][Topic::name], is_a_first).fitting > 0;
}

} // namespace

Format game_log_format() {
    return {.name = "a game log with the columns white, black and result",
            .recognises =
                [](const Document& document) {
                    const Reading::Shape shape = shape_by_headings(document);
                    return shape != Reading::Shape::none && shape != Reading::Shape::own_log;
                },
            .read_games = read_game_log,
            .by_rows = true,
            .has_reading = true};
}

Format own_log_format() {
    return {.name = "a player's log with the columns date, opponent_rating and result",
            .recognises =
                [](const Document& document) {
                    return shape_by_headings(document) == Reading::Shape::own_log;
                },
            .read_record = read_own_record,
            .has_reading = true};
}

Promise promise_of(const Document& document) {
    if (format_of(document) != nullptr) {
        return Promise::declared;
    }
    const ReadOptions options{.usable = {.groups = true}};
    const auto table = top_of(document, options);
    if (!table) {
        return Promise::none;
    }
    const Survey survey = survey_of(std::array{&*table});
    const auto [reading, question] = propose(survey, options);
    if (reading.shape == Reading::Shape::none) {
        return Promise::none;
    }
    // Any two columns of text may be proposed as sides, but only real ones share their names.
    return !question || (reading.sides.size() > 1 && share_names(survey, reading))
               ? Promise::structure
               : Promise::doubtful;
}

bool is_own_log(const Document& document, ReadOptions options) {
    options.one_player = true;
    const Format* format = format_of(document, options);
    return format != nullptr && format->by_rows &&
           shape_of_table(document, options) == Reading::Shape::own_log;
}

} // namespace kfactor::detail
