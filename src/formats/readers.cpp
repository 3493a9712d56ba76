#include "formats/readers.hpp"

#include "formats/cells.hpp"
#include "formats/pgn/conditions.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

/// `takes_where`: the games have tags to choose by.
Result<void> check_no_table_options(const ReadOptions& options, std::string_view kind,
                                    bool takes_where) {
    for (const auto& [option, is_given] : {std::pair{"columns", !options.columns.empty()},
                                           {"words", !options.words.empty()},
                                           {"where", !options.where.empty() && !takes_where},
                                           {"low-wins", options.low_wins}}) {
        if (is_given) {
            return misuse(option,
                          fmt::format("This is {}, which has no use for {}.", kind, marked(option)),
                          "Leave it out.");
        }
    }
    return {};
}

Result<SharedGames> games_of_pgn(const Document& document, const ReadOptions& options) {
    const GameList& games = *document.pgn;
    KFACTOR_CHECK(check_no_table_options(options, games.format, true));
    if (games.where.wanted != options.where) {
        return misuse("where", "The file was not opened with these conditions.",
                      "Its games are chosen as they are read. Open it again, and give them then.");
    }
    KFACTOR_CHECK(pgn::check_met(games.where));
    const auto unwanted = games.findings.skipped().find(filtered_out);
    KFACTOR_CHECK(check_damage(
        games.findings, games.size() + games.passed_over() +
                            (unwanted == games.findings.skipped().end() ? 0 : unwanted->second)));
    return SharedGames(std::shared_ptr<void>(), &games);
}

Format pgn_format() {
    return {.name = "PGN or a site's JSON",
            .recognises = [](const Document& document) { return document.pgn.has_value(); },
            .read_games = games_of_pgn};
}

/// The most particular first.
std::span<const Format> formats() {
    static const std::array all{
        pgn_format(),       trf_format(),     uschess_table_format(),
        fide_page_format(), card_format(),    wall_list_format(),
        game_log_format(),  own_log_format(), crosstable_format(),
    };
    return all;
}

std::size_t sound_parts(const Tournament& tournament) {
    return std::max(tournament.entrants.size(), tournament.pairings.size());
}

std::size_t sound_parts(const PlayerRecord& record) {
    return record.games.size();
}

template <class T>
Result<T> read_with(const Format* format, const Document& document, const ReadOptions& options,
                    Result<T> (*Format::*reader)(const Document&, const ReadOptions&),
                    std::string_view other_way) {

    if (format == nullptr) {
        return std::unexpected(unknown_kind(document.name, document.rows));
    }
    if (!format->has_reading && format->*reader != nullptr) {
        KFACTOR_CHECK(check_no_table_options(options, format->name, false));
    }
    Result<T> read = format->*reader != nullptr
                         ? (format->*reader)(document, options)
                         : fail(fmt::format("This is {}.", format->name), std::string(other_way));
    if (!read) {
        return std::unexpected(in_file(std::move(read.error()), document.name));
    }
    if (auto sound = check_damage(read->origin.findings, sound_parts(*read)); !sound) {
        return std::unexpected(in_file(std::move(sound.error()), document.name));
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

const Format* format_of(const Document& document, const ReadOptions& options) {
    static const Format log = game_log_format();
    const Format* declared =
        options.columns.empty() || document.pgn ? format_of(document) : nullptr;
    const auto has_columns = [](const Row& row) {
        return std::ranges::count(cells_of(row), "") + 1 < std::ssize(row.cells);
    };
    return declared == nullptr && std::ranges::any_of(first_rows(document), has_columns) ? &log
                                                                                         : declared;
}

bool lists_games(const Document& document, const ReadOptions& options) {
    const Format* format = format_of(document, options);
    return format != nullptr && format->read_games != nullptr;
}

Result<SharedGames> read_games(const Document& document, const ReadOptions& options) {
    const Format* format = format_of(document, options);
    if (!format->has_reading && !document.pgn) {
        KFACTOR_CHECK(check_no_table_options(options, format->name, false));
    }
    auto games = format->read_games(document, options);
    if (!games) {
        return std::unexpected(in_file(std::move(games.error()), document.name));
    }
    return games;
}

Result<Tournament> read_tournament(const Document& document, const ReadOptions& options) {
    return read_with(format_of(document), document, options, &Format::read_tournament,
                     for_one_player);
}

Result<PlayerRecord> read_record(const Document& document, const ReadOptions& options) {
    const Format own_log = own_log_format();
    return read_with(is_own_log(document, options) ? &own_log : format_of(document), document,
                     options, &Format::read_record,
                     "It holds everybody's games: use tournament, with " KFACTOR_OPTION(
                         "player") " for one of them.");
}

std::unexpected<Error> only_for_ladder() {
    return fail("This is a log of games between more than two players.", "Rate it with ladder.");
}

Result<void> check_damage(const Findings& findings, std::size_t sound) {
    const std::size_t damaged = findings.damaged_count();
    const auto first = std::ranges::find(findings.problems(), true, &Problem::skipped);
    if (damaged <= sound || first == findings.problems().end()) {
        return {};
    }
    return fail_at(first->line, marked(first->message, first->mentions),
                   sound == 0
                       ? "No game at all could be read."
                       : fmt::format("{} games or rows are damaged and only {} sound, so the file "
                                     "is probably misread. Correct them, or export it again.",
                                     damaged, sound));
}

std::string place_of(const Problem& problem, std::string_view file) {
    return fmt::format("{}, line {}", problem.file.empty() ? file : problem.file, problem.line);
}

Error strict_refusal(const Problem& problem, std::string_view file) {
    return error_at(place_of(problem, file), marked(problem.message, problem.mentions),
                    "Correct it, or leave out " KFACTOR_OPTION("strict") " to rate the rest.");
}

Error whose_games(std::span<const std::string> names) {
    return offering(misuse("player",
                           fmt::format("The file has the games of {}.", some_names(names)),
                           "Say whose to follow with " KFACTOR_OPTION("player") "."),
                    offers_of("player", names))
        .error();
}

Error unknown_kind(std::string name, std::span<const Row> rows) {
    // An app shares a page as its title and its address.
    if (rows.size() <= 3 && std::ranges::any_of(rows, [](const Row& row) {
            return std::ranges::any_of(words_of(row), [](std::string_view word) {
                return word.starts_with("http://") || word.starts_with("https://") ||
                       word.starts_with("www.");
            });
        })) {
        return error_at(std::move(name), "This is a link, and kfactor fetches nothing.",
                        "Open the link, select all, and copy the page's text.");
    }
    std::vector<std::string> kinds;
    for (const Format& format : formats()) {
        kinds.emplace_back(format.name);
    }
    return error_at(std::move(name), "The file is empty, or of no known kind.",
                    fmt::format("Give {}.", listed(kinds, "or")));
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
