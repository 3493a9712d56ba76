#pragma once

#include "kfactor/dispatch/jobs.hpp"

#include <memory>
#include <string>
#include <string_view>

// The library for other languages: a JSON message in, a JSON reply out. Whatever is wrong with a
// message, the reply says so under "errors". docs/json.md describes both.
namespace kfactor::dispatch {

/// The reply to a message, for a caller that opens the files itself.
std::string answer(std::string_view message, const Inputs& inputs = {});

/// A message's options as a request, for a caller that runs the job itself and keeps the report.
Result<Request> request_in(std::string_view message);

/// The reply to a message that fails so.
std::string reply_for(const Error& error);

/// Also takes the messages that open files, and keeps those files for later messages. Two doors
/// share nothing.
class Door {
public:
    Door();
    Door(Door&& other) noexcept;
    Door& operator=(Door&& other) noexcept;
    ~Door();

    std::string answer(std::string_view message);

    /// Scans the next chunk of PGN, between "begin_pgn" and "end_pgn". False at any other time.
    bool feed(std::string_view chunk);

    /// Hears how far a long job has come, and may stop it.
    void watch(KeepGoing keep_going);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace kfactor::dispatch
