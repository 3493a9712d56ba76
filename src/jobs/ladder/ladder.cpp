#include "kfactor/jobs/ladder.hpp"

#include "jobs/ladder/state.hpp"
#include "jobs/reading.hpp"
#include "model/mention.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

/// The games of a TRF or a crosstable, dated by its first day.
void feed_tournament(const Tournament& tournament, LadderFeed& feed) {
    feed.findings = tournament.origin.findings;
    for (const Pairing& pairing : tournament.pairings) {
        if (pairing.black == Pairing::nobody) {
            feed.findings.leave_out(pairing.result.status == Status::played
                                        ? "opponent missing"
                                        : skip_reason(pairing.result.status));
            continue;
        }
        const Entrant& white = tournament.entrants[pairing.white];
        const Entrant& black = tournament.entrants[pairing.black];
        feed.add({.white = white.name,
                  .black = black.name,
                  .sides_known = pairing.colours_known,
                  .result = pairing.result,
                  .when = {tournament.origin.start},
                  .white_rating = white.player.rating,
                  .black_rating = black.player.rating,
                  .event = tournament.origin.title});
    }
}

} // namespace

std::vector<CoursePoint> points_of(const Course& course) {
    std::vector<CoursePoint> points{{course.rows.front().game.when, course.rung.rating}};
    std::ranges::transform(course.rows, std::back_inserter(points), [](const GameRow& row) {
        return CoursePoint{row.game.when, *row.new_rating};
    });
    return points;
}

LadderFeed::LadderFeed(const Ladder& ladder)
    : gathered_(
          std::make_unique<Gathered>(Gathered{ladder.state_->request(), ladder.state_->system()})) {
}

Result<Ladder> Ladder::start(const Request& request, RosterSource players, Observer observer) {
    KFACTOR_TRY(const Setup setup, set_up(request, {.system = "elo", .own_options = {"speed"}}));
    KFACTOR_CHECK(require_pools(*setup.system));
    if (request.tune && !setup.system->uses("k")) {
        return misuse("tune", fmt::format("{} has no K to tune.", setup.system->about().title),
                      "Leave out " KFACTOR_OPTION("tune") ".");
    }
    if (request.since && request.until && *request.since > *request.until) {
        return misuse("since", KFACTOR_OPTION("since") " lies after " KFACTOR_OPTION("until") ".",
                      "Swap them.");
    }
    return Ladder(std::make_unique<State>(setup, request, std::move(players), std::move(observer)));
}

Ladder::Ladder(std::unique_ptr<State> state) : state_(std::move(state)) {}
Ladder::Ladder(Ladder&& other) noexcept = default;
Ladder& Ladder::operator=(Ladder&& other) noexcept = default;
Ladder::~Ladder() = default;

Result<void> Ladder::open(std::string name, Decode decode) {
    return state_->open(std::move(name), std::move(decode));
}

Result<void> Ladder::take(LadderFeed& feed, std::size_t lines_before) {
    return state_->take(feed, lines_before);
}

Result<void> Ladder::add_row(std::size_t line, std::span<const std::string_view> cells) {
    return state_->add_row(line, cells, *this);
}

Result<void> Ladder::close() {
    return state_->close();
}

void Ladder::remark(const Notes& notes) {
    state_->remark(notes);
}

Result<void> Ladder::add_document(const Document& document) {
    KFACTOR_CHECK(open(document.name));
    LadderFeed feed(*this);
    const Format* format = state_->request().columns.empty() ? format_of(document) : nullptr;
    if (document.pgn) {
        feed.findings = document.pgn->findings;
        std::ranges::for_each(document.pgn->games(),
                              [&](const GameRecord& game) { feed.add(game); });
    } else if (format != nullptr && (format->pasteable || format->read_tournament == nullptr)) {
        KFACTOR_TRY(const Tournament tournament,
                    read_tournament(document, read_options(state_->request())));
        feed_tournament(tournament, feed);
        remark(tournament.origin.notes);
    } else if (document.rows.empty()) {
        return std::unexpected(unknown_kind(document.name, {}));
    } else {
        for (const Row& row : document.rows) {
            KFACTOR_CHECK(add_row(row.line, cells_of(row)));
        }
    }
    KFACTOR_CHECK(take(feed));
    remark(document.notes);
    return close();
}

Result<LadderReport> Ladder::finish() && {
    return state_->finish();
}

} // namespace kfactor
