#pragma once

#include "kfactor/dispatch/door.hpp"
#include "kfactor/jobs/options.hpp"
#include "kfactor/jobs/pool.hpp"
#include "kfactor/report/view.hpp"

#include <span>
#include <string_view>
#include <variant>
#include <vector>

// Every job behind one signature, for a front end that knows them only by name.
namespace kfactor::dispatch {

using Report = std::variant<GameReport, EventReport, KReport, HistoryReport, TournamentReport,
                            LadderReport, NormReport, FitReport, ReadReport>;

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

/// The file of games, or an error if the caller has none.
Result<const Document*> document_of(const Inputs& inputs, std::string_view player = "");

/// The same for a job that takes several, of which only these players' games are needed.
Result<std::span<const Document>> documents_of(const Inputs& inputs,
                                               std::span<const std::string> players);

/// A message's options as a request, for a caller that runs the job itself and keeps the report.
Result<Request> request_in(std::string_view message);

/// The reply to a message for a pool that the caller keeps.
std::string answer(std::string_view message, Pool& pool);

/// The reply to a message that fails so.
std::string reply_for(const Error& error);

} // namespace kfactor::dispatch
