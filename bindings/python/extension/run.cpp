#include "run.hpp"

#include <kfactor/io/files.hpp>

#include <chrono>
#include <filesystem>
#include <mutex>
#include <thread>
#include <utility>

namespace kfactor::python {
namespace {

/// Lets Python act on a signal, which it does only in its main thread.
class Signals {
public:
    /// Throws what the handler raised, and from then on in every thread.
    void check() {
        const std::scoped_lock lock(mutex_);
        const auto now = std::chrono::steady_clock::now();
        if (!raised_ && std::this_thread::get_id() == caller_ && now > next_) {
            next_ = now + std::chrono::milliseconds(50);
            const PyGILState_STATE state = PyGILState_Ensure();
            raised_ = PyErr_CheckSignals() != 0;
            PyGILState_Release(state);
        }
        rethrow();
    }

    void rethrow() const {
        if (raised_) {
            throw Raised();
        }
    }

private:
    std::thread::id caller_ = std::this_thread::get_id();
    std::chrono::steady_clock::time_point next_;
    std::mutex mutex_;
    bool raised_ = false;
};

Result<Document> document_from(const Input& input, const io::Options& options) {
    if (const auto* path = std::get_if<std::string>(&input)) {
        return io::open_document(*path, options);
    }
    const auto& frame = std::get<Frame>(input);
    auto rows = frame.rows();
    return rows ? table_document(frame.name(), {std::move(*rows)}) : std::unexpected(rows.error());
}

Result<void> feed_frame(Ladder& ladder, const Frame& frame, unsigned threads) {
    Result<void> fed = ladder.open(frame.name());
    fed = fed ? frame.each_row(threads, std::bind_front(&Ladder::add_row, &ladder)) : fed;
    return fed ? ladder.close() : fed;
}

/// Paths that follow each other go together, so that a file given twice is noticed.
Result<void> feed(Ladder& ladder, const std::vector<Input>& inputs, const io::Options& options) {
    std::vector<std::filesystem::path> paths;
    for (const Input& input : inputs) {
        if (const auto* path = std::get_if<std::string>(&input)) {
            paths.emplace_back(*path);
            continue;
        }
        Result<void> fed = io::feed_ladder(ladder, std::exchange(paths, {}), options);
        fed = fed ? feed_frame(ladder, std::get<Frame>(input), options.threads) : fed;
        if (!fed) {
            return fed;
        }
    }
    return io::feed_ladder(ladder, paths, options);
}

} // namespace

RosterSource roster_from(const Input& input, const io::Options& options) {
    if (const auto* path = std::get_if<std::string>(&input)) {
        return io::roster_file(*path, options);
    }
    return [frame = &std::get<Frame>(input)](const PlayerFilter& filter) -> Result<Roster> {
        auto rows = frame->rows();
        return rows ? read_players_table(frame->name(), {std::move(*rows)}, filter.scale)
                    : std::unexpected(rows.error());
    };
}

Result<Outcome> run(const dispatch::Job& job, const Request& request, const Files& files) {
    const WithoutGil released;
    Signals signals;
    io::Options options{.encoding = files.encoding,
                        .threads = files.threads,
                        .progress = [&](io::Progress /*progress*/) { signals.check(); },
                        .where = request.file.where};
    dispatch::Inputs inputs{.keep_going =
                                [&](double /*share*/) {
                                    signals.check();
                                    return true;
                                },
                            .heartbeat = [&] { signals.check(); }};
    std::vector<Document> documents;
    if (!files.games.empty()) {
        inputs.pool = [&](Ladder& ladder) { return feed(ladder, files.games, options); };
        inputs.documents =
            [&](std::span<const std::string> players) -> Result<std::span<const Document>> {
            options.players.assign(players.begin(), players.end());
            for (const Input& input : files.games) {
                auto read = document_from(input, options);
                if (!read) {
                    return std::unexpected(std::move(read.error()));
                }
                documents.push_back(std::move(*read));
            }
            return documents;
        };
        inputs.document = [&](std::string_view /*player*/) -> Result<const Document*> {
            const auto read = inputs.documents({});
            return read ? Result<const Document*>(read->data()) : std::unexpected(read.error());
        };
    }
    if (!files.players.empty()) {
        inputs.players = roster_from(files.players.front(), options);
    }
    Table games;
    std::vector<std::size_t> game_lines;
    if (request.ladder.keep_lines) {
        inputs.observer = [&](const LadderGame& game) {
            lines::each(game, [&](const lines::Fields& line) { games.add(line); });
            if (game.seats.empty()) {
                game_lines.push_back(game.line);
            }
        };
    }
    auto report = job.run(request, inputs);
    signals.rethrow(); // reading a file turns an exception into an error
    if (!report) {
        return std::unexpected(std::move(report.error()));
    }
    return Outcome{std::move(*report), std::move(games), std::move(game_lines)};
}

} // namespace kfactor::python
