// A libFuzzer target for each of our own parsers; KFACTOR_FUZZ_TARGET picks one. What a parser
// accepts is rated and reported too, so that no value it lets through can break the arithmetic.

#include "files.hpp"
#include "formats/lists/fide_list.hpp"
#include "invariants.hpp"
#include "systems/system.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <ranges>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace kfactor::fuzz {
namespace {

std::vector<std::string> pieces(std::string_view text, char separator) {
    std::vector<std::string> found;
    for (const auto piece : std::views::split(text, separator)) {
        found.emplace_back(piece.begin(), piece.end());
    }
    return found;
}

Rows rows_of(std::string_view text) {
    Rows rows;
    const char separator = text.contains(';') ? ';' : ',';
    for (const std::string& line : pieces(text, '\n')) {
        rows.push_back({rows.size() + 1, pieces(line, separator)});
    }
    return rows;
}

/// The input's length picks the system, so that each gets its turn.
Request request_for(std::string_view text) {
    return {.today = {2026, 6, 15}, .system = systems()[text.size() % systems().size()]};
}

void as_tournament(const Document& document, std::string_view text) {
    check(rate_tournament(request_for(text), document));
    Request request = request_for(text);
    request.ladder.teams = request.system->uses("teams") && text.contains('&');
    request.ladder.regress = request.system->uses("regress") && text.contains("season")
                                 ? std::optional(0.5)
                                 : std::nullopt;
    request.ladder.changes_since =
        text.size() % 7 == 0 ? std::optional(Date{2026, 1, 15}) : std::nullopt;
    if (auto ladder = Ladder::start(request); ladder && ladder->add_document(document)) {
        check(std::move(*ladder).finish());
    }
    const Request fitting{
        .today = request.today,
        .fit = {.fit_home = text.size() % 3 == 0, .prior = text.size() % 2 == 0 ? 1.0 : 0.0}};
    check(fit_pool(fitting, [&](Ladder& ladder) { return ladder.add_document(document); }));
}

void as_record(const Document& document, std::string_view text) {
    Request request = request_for(text);
    request.player.rating = text.size() % 3 == 0 ? std::optional(1800.0) : std::nullopt;
    check(rate_event(request, document));
    check(rate_history(request, document));
}

void fuzz_lines_as_tournament(std::string_view text) {
    if (const auto document = text_document("", text)) {
        as_tournament(*document, text);
    }
}

void fuzz_lines_as_record(std::string_view text) {
    if (const auto document = text_document("", text)) {
        as_record(*document, text);
    }
}

void fuzz_log(std::string_view text) {
    const Document document = table_document("", {rows_of(text)}).value();
    as_tournament(document, text);
    as_record(document, text);
}

/// A table after lines such as "columns=white,black,result".
void fuzz_told_table(std::string_view text) {
    OptionValues values;
    for (const std::string option : {"columns", "words", "where", "low-wins"}) {
        if (const std::size_t end = text.find('\n');
            text.starts_with(option + '=') && end != std::string_view::npos) {
            values[option] = std::string(text.substr(option.size() + 1, end - option.size() - 1));
            text.remove_prefix(end + 1);
        }
    }
    const Document document = table_document("", {rows_of(text)}).value();
    const Date today{2026, 6, 15};
    if (const auto request = read_request("ladder", values, today)) {
        if (auto ladder = Ladder::start(*request); ladder && ladder->add_document(document)) {
            check(std::move(*ladder).finish());
        }
        check(rate_tournament(*request, document));
    }
    values["rating"] = "1800";
    if (const auto request = read_request("history", values, today)) {
        check(rate_history(*request, document));
    }
}

void fuzz_players(std::string_view text) {
    check(read_players_table("", {rows_of(text)}));
}

void fuzz_sniff(std::string_view text) {
    const Shape shape = sniff(text);
    require(shape.separator == ',' || text.contains(shape.separator),
            "any separator but the default occurs in the text");
}

/// Passes the text to a streaming reader in two chunks.
template <class Reader>
void feed_cut_at(std::size_t cut, std::string_view text, Reader&& reader) {
    reader.feed(text.substr(0, cut));
    reader.feed(text.substr(cut));
    reader.finish();
}

void fuzz_pgn(std::string_view text) {
    GameList whole;
    GameList cut;
    feed_cut_at(text.size(), text, PgnScanner(whole));
    feed_cut_at(text.size() / 3, text, PgnScanner(cut));
    const auto facts = [](const GameRecord& game) {
        return std::tuple(game.line, game.white, game.black, game.result, game.when, game.moves);
    };
    require(std::ranges::equal(whole.games(), cut.games(), {}, facts, facts) &&
                whole.findings.skipped() == cut.findings.skipped(),
            "the games do not depend on where a chunk ends");
    const Document document = pgn_document("", std::move(cut)).value();
    as_tournament(document, text);
    as_record(document, text);
}

void fuzz_fide_list(std::string_view text) {
    const PlayerFilter everybody;
    Roster whole;
    Roster cut;
    feed_cut_at(text.size(), text, detail::FideListReader(everybody, whole));
    feed_cut_at(text.size() / 3, text, detail::FideListReader(everybody, cut));
    require(std::ranges::equal(whole.players, cut.players, {}, &ListedPlayer::name,
                               &ListedPlayer::name),
            "the players do not depend on where a chunk ends");
    check(cut);
}

/// Each line "id;name" becomes a player.
void fuzz_fide_xml(std::string_view text) {
    const std::vector<Entrant> entrants{{"Rook, Ada", "1001"}, {"Knight, Björn"}};
    const PlayerFilter filter(entrants);
    Roster roster;
    detail::FideXmlReader reader(filter, roster);
    for (const std::string& line : pieces(text, '\n')) {
        if (const auto cells = pieces(line, ';'); cells.size() == 2) {
            reader.element("fideid", cells[0], 1);
            reader.element("name", cells[1], 1);
            reader.element("rating", cells[0], 1);
            reader.element("player", "", 1);
        }
    }
    check(roster);
}

/// Each line is a message or, if it does not start like one, a line of PGN.
void fuzz_door(std::string_view text) {
    dispatch::Door door;
    for (const std::string& line : pieces(text, '\n')) {
        if (line.starts_with('{') || !door.feed(line + '\n')) {
            const auto reply = nlohmann::json::parse(door.answer(line), nullptr, false);
            require(reply.is_object(), "every reply is a JSON object");
            require(!reply.contains("errors") || reply.size() == 1,
                    "an error comes with no answer");
        }
    }
}

/// Each line is "option=value".
void fuzz_typed(std::string_view text) {
    OptionValues values;
    for (const std::string& line : pieces(text, '\n')) {
        if (const std::size_t equals = line.find('='); equals != std::string::npos) {
            values[line.substr(0, equals)] = line.substr(equals + 1);
        }
    }
    const Date today{2026, 6, 15};
    if (const auto request = read_request("game", values, today)) {
        check(rate_game(*request));
    }
    if (const auto request = read_request("event", values, today)) {
        check(rate_event(*request));
    }
    if (const auto request = read_request("norm", values, today)) {
        const auto report = find_norms(*request);
        require(!report || !to_html(view_of(*report)).contains("<script"), "text stays text");
    }
    for (const char* command :
         {"game", "event", "norm", "history", "tournament", "ladder", "fit"}) {
        if (const auto request = read_request(command, values, today); !request) {
            check(request.error());
        }
    }
}

} // namespace
} // namespace kfactor::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace kfactor::fuzz;
    static const auto target =
        std::map<std::string, void (*)(std::string_view)>{
            {"card", fuzz_lines_as_record},
            {"crosstable", fuzz_lines_as_tournament},
            {"door", fuzz_door},
            {"fide-list", fuzz_fide_list},
            {"fide-page", fuzz_lines_as_record},
            {"fide-xml", fuzz_fide_xml},
            {"file", fuzz_file},
            {"game-log", fuzz_log},
            {"json-lines", fuzz_lines_as_tournament},
            {"json", fuzz_lines_as_tournament},
            {"ods", fuzz_open_document},
            {"own-log", fuzz_log},
            {"pgn", fuzz_pgn},
            {"players", fuzz_players},
            {"sheet", fuzz_sheet},
            {"site-json", fuzz_pgn},
            {"sniff", fuzz_sniff},
            {"told-table", fuzz_told_table},
            {"trf", fuzz_lines_as_tournament},
            {"typed", fuzz_typed},
            {"uschess", fuzz_lines_as_tournament},
        }
            .at(std::getenv("KFACTOR_FUZZ_TARGET"));
    target({data, size});
    return 0;
}
