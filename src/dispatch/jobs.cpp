#include "dispatch/jobs.hpp"

#include "model/failure.hpp"

#include <algorithm>
#include <utility>

namespace kfactor {

Result<const Document*> dispatch::document_of(const Inputs& inputs, std::string_view player) {
    if (!inputs.document) {
        return misuse("file", "The file is missing.", "Open one first.");
    }
    return inputs.document(player);
}

Result<std::span<const Document>> dispatch::documents_of(const Inputs& inputs,
                                                         std::span<const std::string> players) {
    if (inputs.documents) {
        return inputs.documents(players);
    }
    KFACTOR_TRY(const Document* document,
                document_of(inputs, players.size() == 1 ? players[0] : ""));
    return std::span(document, 1);
}

namespace dispatch {

using namespace detail;

namespace {

template <class Particular>
Result<Report> as_report(Result<Particular> result) {
    if (!result) {
        return std::unexpected(std::move(result.error()));
    }
    return Report(std::move(*result));
}

Result<Report> game_job(const Request& request, const Inputs& /*inputs*/) {
    return as_report(rate_game(request));
}

Result<Report> event_job(const Request& request, const Inputs& inputs) {
    if (!inputs.document) {
        return as_report(rate_event(request));
    }
    KFACTOR_TRY(const Document* document, document_of(inputs));
    return as_report(rate_event(request, *document));
}

Result<Report> norm_job(const Request& request, const Inputs& inputs) {
    if (!inputs.document) {
        return as_report(find_norms(request));
    }
    KFACTOR_TRY(const Document* document, document_of(inputs));
    return as_report(find_norms(request, *document, inputs.players));
}

Result<Report> k_job(const Request& request, const Inputs& /*inputs*/) {
    return as_report(find_k(request));
}

Result<Report> history_job(const Request& request, const Inputs& inputs) {
    KFACTOR_TRY(const auto documents, documents_of(inputs, request.listing.players));
    return as_report(rate_history(request, documents, inputs.players));
}

Result<Report> tournament_job(const Request& request, const Inputs& inputs) {
    KFACTOR_TRY(const Document* document, document_of(inputs));
    return as_report(rate_tournament(request, *document, inputs.players));
}

Result<void> read_pool(const Inputs& inputs, Ladder& ladder) {
    ladder.watch(inputs.heartbeat);
    if (inputs.pool) {
        return inputs.pool(ladder);
    }
    KFACTOR_TRY(const auto documents, documents_of(inputs, {}));
    for (const Document& document : documents) {
        KFACTOR_CHECK(ladder.add_document(document));
    }
    return {};
}

Result<Report> ladder_job(const Request& request, const Inputs& inputs) {
    KFACTOR_TRY(Ladder ladder, Ladder::start(request, inputs.players, inputs.observer));

    KFACTOR_CHECK(read_pool(inputs, ladder));
    return as_report(std::move(ladder).finish());
}

Result<Report> fit_job(const Request& request, const Inputs& inputs) {
    return as_report(fit_pool(
        request, [&](Ladder& ladder) { return read_pool(inputs, ladder); }, inputs.players,
        inputs.keep_going));
}

Result<Report> read_job(const Request& request, const Inputs& inputs) {
    return as_report(
        read_files(request, [&](Ladder& ladder) { return read_pool(inputs, ladder); }));
}

} // namespace

std::span<const Job> jobs() {
    // clang-format off
    static const std::vector<Job> all{
        {"game", "One game; with no result, what is at stake", game_job, {"rating", "opponent", "result"}},
        {"event", "One player's games in one event", event_job, {"rating"}},
        {"norm", "Whether an event makes a title norm, or what it still takes", norm_job},
        {"k", "Which K applies, and why", k_job, {"rating"}},
        {"history", "A rating over time, from a log, FIDE, Lichess or Chess.com", history_job, {"file"}},
        {"tournament", "Everybody in one event: TRF, PGN, crosstable or game log", tournament_job, {"file"}},
        {"ladder", "A rating list for a club or league, from its results", ladder_job, {"file"}},
        {"fit", "The ratings that best explain all games, with error bars", fit_job, {"file"}},
        {"read", "Show how a file is understood, without rating it", read_job, {"file"}},
    };
    // clang-format on
    return all;
}

const Job* find_job(std::string_view name) {
    const auto found = std::ranges::find(jobs(), name, &Job::name);
    return found == jobs().end() ? nullptr : &*found;
}

} // namespace dispatch
} // namespace kfactor
