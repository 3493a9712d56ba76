#include "formats/readers.hpp"

#include "formats/logs/game_log.hpp"
#include "formats/logs/log_columns.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

Format pgn_format() {
    return {.name = "PGN",
            .recognises = [](const Document& document) { return document.pgn.has_value(); }};
}

/// The most particular first.
std::span<const Format> formats() {
    static const std::array all{
        pgn_format(),  trf_format(),      uschess_table_format(), fide_page_format(),
        card_format(), game_log_format(), own_log_format(),       crosstable_format(),
    };
    return all;
}

template <class T>
Result<T> read_with(const Document& document, const ReadOptions& options,
                    Result<T> (*Format::*reader)(const Document&, const ReadOptions&),
                    std::string_view other_way) {
    const Format* format = format_of(document);
    if (format == nullptr) {
        return std::unexpected(unknown_kind(document.name, document.rows));
    }
    Result<T> read = format->*reader != nullptr
                         ? (format->*reader)(document, options)
                         : fail(fmt::format("This is {}.", format->name), std::string(other_way));
    if (!read) {
        return std::unexpected(in_file(std::move(read.error()), document.name));
    }
    read->origin.notes.append(document.notes);
    return read;
}

} // namespace

const Format* format_of(const Document& document) {
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return format.recognises(document); });
    return found == formats().end() ? nullptr : &*found;
}

bool lists_games(const Document& document, const ReadOptions& options) {
    const Format* format = options.columns.empty() ? format_of(document) : nullptr;
    return !options.columns.empty() || (format != nullptr && format->read_tournament == nullptr &&
                                        format->read_record == nullptr);
}

Result<std::shared_ptr<const GameList>> read_games(const Document& document,
                                                   const ReadOptions& options) {
    if (!options.columns.empty() && document.pgn) {
        return misuse("columns", "PGN has no columns.", "Leave out " KFACTOR_OPTION("columns") ".");
    }
    if (document.pgn) {
        return std::shared_ptr<const GameList>(std::shared_ptr<void>(), &*document.pgn);
    }
    auto games = read_game_log(document, options);
    if (!games) {
        return std::unexpected(in_file(std::move(games.error()), document.name));
    }
    return std::make_shared<const GameList>(std::move(*games));
}

Result<Tournament> read_tournament(const Document& document, const ReadOptions& options) {
    return read_with(
        document, options, &Format::read_tournament,
        "It holds one player's games: use event " KFACTOR_OPTION("from") " or history.");
}

Result<PlayerRecord> read_record(const Document& document, const ReadOptions& options) {
    return read_with(document, options, &Format::read_record,
                     "It holds everybody's games: use tournament, with " KFACTOR_OPTION(
                         "player") " for one of them.");
}

Error unknown_kind(std::string name, std::span<const Row> rows) {
    for (const Row& row : rows.first(std::min<std::size_t>(rows.size(), 10))) {
        if (const std::string_view role = LogColumns::missing_from(cells_of(row)); !role.empty()) {
            return error_at(
                std::move(name),
                fmt::format("The header on line {} has no column {}.", row.line, quote(role)),
                "Add or rename it, or name the columns with " KFACTOR_OPTION("columns") ".");
        }
    }
    const auto widest =
        std::ranges::max_element(rows.first(std::min<std::size_t>(rows.size(), 10)), {},
                                 [](const Row& row) { return row.cells.size(); });
    if (!rows.empty() && widest->cells.size() > 1) {
        return error_at(
            std::move(name),
            fmt::format("The headings on line {} are not those of a known table: {}.", widest->line,
                        some_names(widest->cells)),
            "Rename them to white, black and result, or name the columns with " KFACTOR_OPTION(
                "columns") ".");
    }
    std::vector<std::string> kinds;
    for (const Format& format : formats()) {
        kinds.emplace_back(format.name);
    }
    return error_at(std::move(name), "The file is empty, or of no known kind.",
                    fmt::format("Give {}. For a game log with other headings or none, name the "
                                "columns with " KFACTOR_OPTION("columns") ".",
                                listed(kinds, "or")));
}

Error too_many_games(std::string name) {
    return {.place = std::move(name),
            .message = fmt::format("The file is past the limit of {} games.", GameList::most_games),
            .remedy = "Split it. On the command line, ladder reads PGN of any length."};
}

std::unexpected<Error> fail_at(std::size_t line, std::string message, std::string remedy) {
    return std::unexpected(
        error_at(fmt::format("line {}", line), std::move(message), std::move(remedy)));
}

Error in_file(Error error, std::string_view name) {
    error.place =
        error.place.empty() ? std::string(name) : fmt::format("{}, {}", name, error.place);
    return error;
}

} // namespace kfactor::detail
