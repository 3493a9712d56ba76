#pragma once

#include "kfactor/jobs/fit.hpp"
#include "kfactor/jobs/ladder.hpp"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

// The library for other languages: a JSON message in, a JSON reply out. Whatever is wrong with a
// message, the reply says so under "errors". docs/json.md describes both.
namespace kfactor::dispatch {

/// Where a job gets its files. It asks for those that it needs, once at most.
struct Inputs {
    /// The file of games, which the caller keeps until the job ends. Of PGN, only the games that
    /// may be `player`'s are needed, if one is named.
    std::function<Result<const Document*>(std::string_view player)> document;
    /// The same for a job that takes several files. Without it, the job takes `document`.
    std::function<Result<std::span<const Document>>(std::span<const std::string> players)>
        documents;
    /// Streams a ladder's files. Without it, the ladder takes `documents`.
    std::function<Result<void>(Ladder&)> pool;
    RosterSource players;
    Ladder::Observer observer;
    KeepGoing keep_going;
    std::function<void()> heartbeat; ///< For `Ladder::watch`.
};

/// The reply to a message, for a caller that opens the files itself.
std::string answer(std::string_view message, const Inputs& inputs = {});

/// Also takes the messages that open files, and keeps those files for later messages. Two doors
/// share nothing.
class Door {
public:
    Door();
    Door(Door&& other) noexcept;
    Door& operator=(Door&& other) noexcept;
    ~Door();

    std::string answer(std::string_view message);

    /// Takes the next chunk after "begin_pgn" or "begin_csv". False if no more is wanted.
    bool feed(std::string_view chunk);

    /// Hears how far a long job has come, and may stop it.
    void watch(KeepGoing keep_going);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace kfactor::dispatch
