#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/model/scale.hpp"
#include "kfactor/model/tournament.hpp"
#include "model/mention.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// What a job can use of a game log beyond two names and a result. The rest is left unread.
struct UsableColumns {
    bool groups = false; ///< Partners, and games of many.
    bool venue = false;
    bool margin = false;
    bool k = false;
    bool season = false;
    bool handicap = false;
    Scale scale;
    bool counts = false;  ///< A row may stand for many games.
    bool undated = false; ///< Dates do not matter.
};

/// A heading with its role or value, or a word with its meaning. A role by position has no heading.
using NamedValues = std::vector<std::pair<std::string, std::string>>;

/// What the user can tell a reader.
struct ReadOptions {
    std::optional<DateOrder> date_order;
    NamedValues columns;
    NamedValues words;
    NamedValues where;
    bool low_wins = false;
    std::string event;
    std::optional<Speed> speed;
    std::string player;
    UsableColumns usable;
    bool one_ranking = false; ///< A page's sections may not be joined.
    bool everybody =
        false; ///< An own log's further players are read too, as the record's `others`.
    bool one_player = false; ///< A log of players and opponents is read as one player's own.
};

/// They may live in the document.
using SharedGames = std::shared_ptr<const GameList>;

/// A kind of file. It has one of the three readers.
struct Format {
    std::string_view name;
    bool pasteable = false; ///< Read from plain lines, with no CSV quoting.
    bool (*recognises)(const Document&) = nullptr;
    Result<Tournament> (*read_tournament)(const Document&, const ReadOptions&) = nullptr;
    Result<PlayerRecord> (*read_record)(const Document&, const ReadOptions&) = nullptr;
    Result<SharedGames> (*read_games)(const Document&, const ReadOptions&) = nullptr;
    bool by_rows = false;     ///< A pool takes its rows one by one, as it does those of a long log.
    bool has_reading = false; ///< The options for tables apply.
};

Format trf_format();
Format uschess_table_format();
Format fide_page_format();
Format card_format();
Format crosstable_format();
Format wall_list_format();
Format game_log_format();
Format own_log_format();

/// The format that the document declares by its headings or its notation, or null.
const Format* format_of(const Document& document);

/// The same, but any other table is tried as a game log, as is one whose columns the options name.
const Format* format_of(const Document& document, const ReadOptions& options);

/// How likely a table is to be the one that holds a file's games.
enum class Promise : std::uint8_t {
    none,
    doubtful,  ///< A reading can be proposed, as for almost any table.
    structure, ///< It has the structure of games.
    declared,  ///< It has a format.
};

Promise promise_of(const Document& document);

/// Whether the document is a list of games, whose players are only names in games.
bool lists_games(const Document& document, const ReadOptions& options);

/// The games of such a document.
Result<SharedGames> read_games(const Document& document, const ReadOptions& options);

// For the other kinds.
Result<Tournament> read_tournament(const Document& document, const ReadOptions& options);
Result<PlayerRecord> read_record(const Document& document, const ReadOptions& options);

/// Whether a table that is tried as a game log has the columns of an own log, which tell more.
bool is_own_log(const Document& document, ReadOptions options);

/// Fails if more was damaged than the `sound` games or rows, since the rest is then likely to be
/// misread too.
Result<void> check_damage(const Findings& findings, std::size_t sound);

/// "games.csv, line 7". `file` is for a problem that names none.
std::string place_of(const Problem& problem, std::string_view file);

/// The error that a problem is for a strict request.
Error strict_refusal(const Problem& problem, std::string_view file);

/// Whether the text begins as JSON does, JSON Lines included.
bool looks_like_json(std::string_view text);

/// The error for a file with the games of several players, none of whom is chosen.
Error whose_games(std::span<const std::string> names);

inline constexpr std::string_view above_the_header =
    "This looks like a game, but stands above the header.";

inline constexpr std::string_view for_one_player =
    "It holds one player's games: use event " KFACTOR_OPTION("from") " or history.";

/// The key in a report's `skipped` for the games that `--where` does not keep.
inline constexpr std::string_view filtered_out = "filtered out";

std::unexpected<Error> only_for_ladder();

/// Lists the kinds.
Error unknown_kind(std::string name, std::span<const Row> rows);

Error too_many_games(std::string name);

/// "line 7", as the place of a reader's error. The file's name is added later.
std::unexpected<Error> fail_at(std::size_t line, std::string message, std::string remedy);

/// The error with the file's name in front of its place.
Error in_file(Error error, std::string_view name);

} // namespace kfactor::detail
