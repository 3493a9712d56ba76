#include "files.hpp"

#include <array>
#include <utility>

namespace kfactor::page {
namespace {

struct PgnInProgress {
    GameList games;
    PgnScanner scanner{games};
};

struct OpenFiles {
    Document games;
    Roster players;
    std::optional<PgnInProgress> pgn;
};

OpenFiles& open_files() {
    static OpenFiles files;
    return files;
}

/// Each row is an array: its line, then its cells.
std::vector<Rows> sheets_of(const Json& message) {
    std::vector<Rows> sheets;
    for (const Json& sheet : member(message, "sheets")) {
        Rows& rows = sheets.emplace_back();
        for (const Json& cells : sheet) {
            Row& row = rows.emplace_back();
            for (const Json& cell : cells) {
                if (cell.is_number_unsigned()) {
                    row.line = cell.get<std::size_t>();
                } else {
                    row.cells.push_back(text_of(cell));
                }
            }
        }
    }
    return sheets;
}

std::string keep_document(Result<Document> document, const Json& message) {
    if (!document) {
        return errors_reply({document.error()});
    }
    if (const std::string note = text_of(member(message, "note")); !note.empty()) {
        document->notes.add(note);
    }
    open_files().games = std::move(*document);
    return "{}";
}

std::string shape_reply(std::string_view start) {
    constexpr std::array kinds{"pgn", "markup", "delimited", "lines", "fide_list", "fide_list"};
    const Shape shape = sniff(start);
    return dumped({{"kind", kinds[std::to_underlying(shape.kind)]},
                   {"separator", std::string(1, shape.separator)},
                   {"most_bytes", largest_document},
                   {"most_rows", most_document_rows},
                   {"too_large", Json::parse(errors_reply({too_large("")}))}});
}

} // namespace

std::optional<std::string> answer_file_message(std::string_view command, const Json& message) {
    OpenFiles& files = open_files();
    const std::string name = text_of(member(message, "name"));
    if (command == "sniff") {
        return shape_reply(text_of(member(message, "text")));
    }
    if (command == "open_text") {
        return keep_document(text_document(name, text_of(member(message, "text"))), message);
    }
    if (command == "open_table") {
        return keep_document(table_document(name, sheets_of(message)), message);
    }
    if (command == "begin_pgn") {
        files.games = {};
        files.pgn.emplace();
        return "{}";
    }
    if (command == "end_pgn" && files.pgn) {
        files.pgn->scanner.finish();
        return keep_document(pgn_document(name, std::move(files.pgn->games)), message);
    }
    if (command == "open_players") {
        auto roster = read_players_table(name, sheets_of(message));
        files.players = roster.value_or(Roster());
        return roster ? "{}" : errors_reply({roster.error()});
    }
    if (command == "commands") {
        const auto commands = commands_for(files.games);
        return commands ? dumped({{"commands", *commands}}) : errors_reply({commands.error()});
    }
    return std::nullopt;
}

void feed_pgn(std::string_view chunk) {
    if (auto& pgn = open_files().pgn) {
        pgn->scanner.feed(chunk);
    }
}

const Document& open_document() {
    return open_files().games;
}

RosterSource roster_source(const Json& message) {
    if (member(message, "players") != true) {
        return {};
    }
    return [](const PlayerFilter& /*filter*/) { return open_files().players; };
}

} // namespace kfactor::page
