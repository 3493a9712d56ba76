#pragma once

#include "kfactor/jobs/options.hpp"
#include "kfactor/report/view.hpp"

#include <functional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

// Every job behind one signature, for a front end that knows them only by name.
namespace kfactor::dispatch {

using Report = std::variant<GameReport, EventReport, KReport, HistoryReport, TournamentReport,
                            LadderReport, NormReport, FitReport>;

/// Where a job gets its files. It asks for those that it needs, once at most.
struct Inputs {
    /// The file of games, which the caller keeps until the job ends. Of PGN, only the games that
    /// may be `player`'s are needed, if one is named.
    std::function<Result<const Document*>(std::string_view player)> document;
    /// Streams a ladder's files. Without it, the ladder takes `document`.
    std::function<Result<void>(Ladder&)> pool;
    RosterSource players;
    Ladder::Observer observer;
    KeepGoing keep_going;
    std::function<void()> heartbeat; ///< For `Ladder::watch`.
};

struct Job {
    std::string_view name;
    std::string_view summary;
    Result<Report> (*run)(const Request&, const Inputs&);
    std::vector<std::string_view> positionals; ///< Options that are given without their name.
};

std::span<const Job> jobs();

/// The job of that name, or null.
const Job* find_job(std::string_view name);

/// The options that a front end acts on itself, such as which file to open. They are no part of a
/// request, and so not among `options()`.
std::span<const Option> front_end_options();

/// All that a user can give the job: the request's options, then the front end's.
std::vector<Option> options_of(std::string_view job);

} // namespace kfactor::dispatch
