#include "kfactor/dispatch/door.hpp"

#include "dispatch/replies.hpp"
#include "dispatch/unpacking.hpp"
#include "formats/files/signature.hpp"
#include "kfactor/formats/pgn.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <optional>
#include <utility>

namespace kfactor::detail {

struct PgnInProgress {
    explicit PgnInProgress(GameList empty) : games(std::move(empty)) {}

    GameList games;
    PgnScanner scanner{games};
};

} // namespace kfactor::detail

namespace kfactor::dispatch {

using namespace detail;

namespace {

std::string file_name(const Message& message) {
    return std::string(text_member(message, "name"));
}

/// What the front end has to say on how it read the file.
Notes notes_in(const Message& message) {
    Notes notes;
    if (const std::string_view note = text_member(message, "note"); !note.empty()) {
        notes.add(std::string(note));
    }
    if (const std::string_view encoding = text_member(message, "doubtful_encoding");
        !encoding.empty()) {
        doubt_encoding(file_name(message), encoding, text_member(message, "sample"), notes);
    }
    return notes;
}

} // namespace

struct Door::State {
    std::vector<Document> games;
    /// Kept as rows, since what a rating looks like depends on the system.
    struct PlayersTable {
        std::string name;
        Notes notes;
        std::vector<Rows> sheets;
    };
    std::optional<PlayersTable> players;
    std::optional<PgnInProgress> pgn;
    std::optional<Pool> pool;
    Unpacking unpacking;
    KeepGoing keep_going;

    Result<Document> read_games(std::string_view command, const Message& message) {
        if (command == "open_text") {
            return text_document(file_name(message), text_member(message, "text"));
        }
        if (command == "open_table" && member(message, "workbook") == true) {
            KFACTOR_TRY(WorkbookReader workbook, unpacking.take_workbook());
            return std::move(workbook).document();
        }
        if (command == "open_table") {
            KFACTOR_TRY(auto sheets, unpacking.take_sheets(message));
            return table_document(file_name(message), std::move(sheets));
        }
        if (!pgn) {
            return malformed("\"end_pgn\" has no \"begin_pgn\" before it.");
        }
        pgn->scanner.finish();
        return pgn_document(file_name(message), std::move(pgn->games));
    }

    /// Earlier files go first, so that they are never rated in place of one that is refused.
    void make_room(const Message& message) {
        if (member(message, "add") != true) {
            games.clear();
        }
    }

    Result<void> open_games(std::string_view command, const Message& message) {
        make_room(message);
        auto read = read_games(command, message);
        pgn.reset();
        KFACTOR_TRY(Document document, std::move(read));
        document.notes.append(notes_in(message));
        document.encoding = text_member(message, "encoding");
        games.push_back(std::move(document));
        return {};
    }

    Result<void> open_players(const Message& message) {
        players.reset();
        PlayersTable table{file_name(message), notes_in(message)};
        if (member(message, "workbook") == true) {
            KFACTOR_TRY(WorkbookReader workbook, unpacking.take_workbook());
            table.sheets = std::move(workbook).sheets();
        } else if (const std::string_view text = text_member(message, "text"); !text.empty()) {
            KFACTOR_TRY(Document document, text_document(table.name, text));
            table.sheets.push_back(std::move(document.rows));
        } else {
            KFACTOR_TRY(table.sheets, unpacking.take_sheets(message));
        }
        KFACTOR_CHECK(read_players_table(table.name, table.sheets));
        players = std::move(table);
        return {};
    }

    /// The open files that the message asks for.
    Result<Inputs> inputs_for(const Message& message) const {
        Inputs inputs;
        if (member(message, "file") == true) {
            if (games.empty()) {
                return misuse("file", "No file is open.", "Open one first.");
            }
            inputs.document = [this](std::string_view /*player*/) { return &games.back(); };
            inputs.documents = [this](auto /*players*/) { return std::span(games); };
            if (games.size() > 1 &&
                one_of(text_member(message, "command"), {"event", "norm", "tournament"})) {
                return misuse("file", "This reads one file, and several are open.",
                              "Open just one.");
            }
        }
        if (member(message, "players") == true) {
            if (!players) {
                return misuse("players", "No table of players is open.", "Open one first.");
            }
            inputs.players = [this](const PlayerFilter& filter) -> Result<Roster> {
                KFACTOR_TRY(Roster roster,
                            read_players_table(players->name, players->sheets, filter.scale));
                roster.notes.append(players->notes);
                return roster;
            };
        }
        return inputs;
    }

    Result<std::string> start_pool(const Message& message) {
        const auto request = request_of("pool", message);
        if (!request) {
            return errors_reply(request.error());
        }
        KFACTOR_TRY(const Inputs inputs, inputs_for(message));
        KFACTOR_TRY(pool, Pool::start(*request, inputs.players));
        players.reset();
        return "{}";
    }

    Result<std::string> reply(std::string_view text) {
        KFACTOR_TRY(const Message message, read_message(text));
        const std::string_view command = text_member(message, "command");
        if (is_for_pool(command)) {
            return pool ? pool_reply(*pool, message)
                        : misuse("", "No pool is open.",
                                 "Start one, from its saved list if it has one.");
        }
        if (command == "pool") {
            return start_pool(message);
        }
        if (Unpacking::takes(command)) {
            if (command == "begin_csv") {
                pgn.reset(); // so that the chunks have one taker
            }
            return unpacking.reply(command, message);
        }
        if (command == "begin_pgn") {
            make_room(message);
            GameList empty;
            // Faulty options are for the job to report.
            if (const auto request = request_of("ladder", message)) {
                empty.where.wanted = request->file.where;
            }
            pgn.emplace(std::move(empty));
        } else if (command == "open_text" || command == "open_table" || command == "end_pgn") {
            KFACTOR_CHECK(open_games(command, message));
        } else if (command == "open_players") {
            KFACTOR_CHECK(open_players(message));
        } else {
            KFACTOR_TRY(Inputs inputs, inputs_for(message));
            inputs.keep_going = keep_going;
            return reply_to(message, inputs);
        }
        return "{}";
    }
};

std::string answer(std::string_view message, const Inputs& inputs) {
    const auto read = read_message(message);
    return read ? reply_to(*read, inputs) : errors_reply({read.error()});
}

Result<Request> request_in(std::string_view message) {
    KFACTOR_TRY(const Message read, read_message(message));
    auto request = request_of(text_member(read, "command"), read);
    if (!request) {
        return std::unexpected(std::move(request.error().front()));
    }
    return std::move(*request);
}

std::string reply_for(const Error& error) {
    return errors_reply({error});
}

Door::Door() : state_(std::make_unique<State>()) {}
Door::Door(Door&& other) noexcept = default;
Door& Door::operator=(Door&& other) noexcept = default;
Door::~Door() = default;

std::string Door::answer(std::string_view message) {
    auto reply = state_->reply(message);
    return reply ? std::move(*reply) : errors_reply({reply.error()});
}

void Door::watch(KeepGoing keep_going) {
    state_->keep_going = std::move(keep_going);
}

bool Door::feed(std::string_view chunk) {
    if (state_->pgn) {
        state_->pgn->scanner.feed(chunk);
    }
    return state_->pgn || state_->unpacking.feed(chunk);
}

} // namespace kfactor::dispatch
