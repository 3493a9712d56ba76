#include "jobs/ladder/run.hpp"

#include "jobs/ladder/settings.hpp"
#include "jobs/pool_reading.hpp"
#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace {

/// Of those who have played, in the order in which the files name them.
std::vector<std::pair<std::string, double>> ratings_in(const Replay& replay,
                                                       const Directory& directory) {
    std::vector<std::pair<std::string, double>> ratings;
    for (PlayerNumber number = 0; number < replay.members().size(); ++number) {
        if (const Replay::Member& member = replay.members()[number]; member.games() > 0) {
            ratings.emplace_back(directory[number].name, *member.player.rating);
        }
    }
    return ratings;
}

} // namespace

LadderRun::LadderRun(const Setup& setup, const Request& request, PoolReader& reader,
                     Ladder::Observer observer)
    : reader_(reader), request_(request), rules_(rules_for(request, setup)),
      observer_(std::move(observer)) {
    if (request.ladder.file_order && !request.ladder.tune && !request.ladder.keep_lines) {
        reader.on_games = [this] { return rate(PoolReader::More::may_come); };
    }
    rules_.heartbeat = [&reader] { reader.heartbeat(); };
}

Result<void> LadderRun::rate(PoolReader::More more) {
    KFACTOR_TRY(pool_, reader_.hand_over(more));
    if (!replay_) {
        start_replay();
    }
    if (observer_ && pool_->has_groups && !by_player_) {
        return misuse("order",
                      "Games of more than two begin after the export has begun with games of two.",
                      "Leave out " KFACTOR_OPTION("order") ".");
    }
    if (overlap_) {
        overlap_->see(pool_->games, pool_->directory);
    }
    watch_->update();
    played_ += pool_->games.size();
    replay_->play(pool_->games);
    return {};
}

void LadderRun::start_replay() {
    if (reader_.has_saved_list()) {
        overlap_.emplace(*reader_.roster());
        for (const std::string& season : reader_.roster()->saved->seasons) {
            rules_.seasons.push_back(reader_.season_label(season));
        }
    }
    by_player_ = request_.ladder.teams || pool_->has_groups;
    watch_.emplace(request_, *rules_.setup.system, pool_->directory);
    if (observer_ || watch_->active()) {
        listener = [this](const PoolGame& game, std::span<const Move> moves) {
            watch_->see(game, moves);
            if (observer_) {
                tell_observer(game, moves);
            }
        };
    }
    replay_.emplace(rules_, pool_->directory, listener);
}

Result<LadderReport> LadderRun::finish() {
    KFACTOR_CHECK(rate(PoolReader::More::none));
    replay_->finish();
    // A week without games still has its list, and a table of players its forecasts.
    const bool needs_no_games =
        reader_.findings().damaged_count() == 0 &&
        (reader_.has_saved_list() || (reader_.roster() != nullptr && pool_->fixtures.size() > 0));
    Findings findings;
    Notes notes;
    KFACTOR_CHECK(account_for_pool(reader_, *pool_, played_ > 0 || needs_no_games, request_,
                                   findings, notes));
    KFACTOR_CHECK(settle_date_doubt(notes));
    KFACTOR_CHECK(overlap_ ? overlap_->judge(notes) : Result<void>());
    KFACTOR_CHECK(check_settings(rated(request_), played_, reader_.has_saved_list(), notes));
    KFACTOR_TRY(LadderReport whole, report(request_, std::move(notes)));
    whole.findings = std::move(findings);
    return whole;
}

Result<LadderReport> LadderRun::report(const Request& request, Notes notes) {
    const RatedPool pool = rated(request);
    LadderReport report{.system = rules_.setup.system,
                        .context = rules_.setup.context,
                        .k = rules_.k,
                        .played = played_,
                        .notes = std::move(notes)};
    add_settings(report, pool);
    const Ranking ranking = ranking_of(replay_->members(), pool);
    KFACTOR_CHECK(add_list(report, pool, ranking, *watch_));
    add_waiting(report, pool, reader_.roster());
    for (const std::uint32_t label : replay_->seasons()) {
        report.seasons.push_back(reader_.season_name(label));
    }
    if (request.ladder.changes_since) {
        KFACTOR_CHECK(add_week(report, pool, ranking));
    }
    KFACTOR_CHECK(arrange_list(report, request.listing));
    add_forecasts(report, pool);
    if (request.ladder.tune) {
        add_trials(report, pool);
    }
    if (!request.ladder.present.empty()) {
        KFACTOR_CHECK(add_suggestion(report, pool, reader_.roster()));
    }
    add_remarks(report);
    return report;
}

void LadderRun::tell_observer(const PoolGame& game, std::span<const Move> moves) {
    seats_.clear();
    for (const Move& move : moves) {
        const Person& person = pool_->directory[move.player];
        seats_.push_back(
            {{listed_name(person), move.score, move.rating, move.new_rating, person.id},
             move.side + 1,
             move.place + 1,
             move.expected});
    }
    observer_({game.dated != 0 ? game.when() : Moment(), seats_.front(), seats_.back(),
               moves.front().expected, ++told_,
               std::span(seats_).first(by_player_ ? seats_.size() : 0),
               request_.ladder.keep_lines ? pool_->games.line_of(game) : 0});
}

/// Dates that read in several orders do no harm if each order's table gives the same ratings.
Result<void> LadderRun::settle_date_doubt(Notes& notes) const {
    const auto& doubt = reader_.date_doubt();
    if (!doubt) {
        return {};
    }
    if (request_.ladder.changes_since || request_.listing.active_since) {
        return std::unexpected(doubt->error);
    }
    for (const GamesBySpelling& reading : doubt->others) {
        const PlayerPool other = reader_.pool_of(reading);
        Replay replay(rules_, other.directory);
        replay.play(other.games);
        replay.finish();
        if (ratings_in(replay, other.directory) != ratings_in(*replay_, pool_->directory)) {
            return std::unexpected(doubt->error);
        }
    }
    notes.add(harmless_ambiguity(doubt->taken));
    return {};
}

void LadderRun::add_remarks(LadderReport& report) const {
    Notes& notes = report.notes;
    if (reader_.has_saved_list()) {
        const Roster& roster = *reader_.roster();
        const auto rows = static_cast<std::size_t>(std::ranges::count_if(
            roster.players, [](const ListedPlayer& row) { return row.so_far.has_value(); }));
        if (rows > 0) {
            report.settings.emplace_back("carried on from a saved list");
        }
        if (const auto absent = pool_->directory.unlisted();
            rows < roster.saved->size && !absent.empty()) {
            notes.warn_maker(fmt::format(
                "{} has only {} of its pool's {} players, and these start afresh: {}. Save the "
                "list without options that shorten it.",
                roster.name, rows, roster.saved->size, some_names(absent)));
        }
    }
    if (replay_->periods_in_parts() > 0) {
        notes.add(fmt::format("In {} two players meet over {} times, at which the formula "
                              "overshoots. Such a period "
                              "is rated in parts of {} meetings; " KFACTOR_OPTION(
                                  "period-days") " makes periods shorter.",
                              count_of(replay_->periods_in_parts(), "period"),
                              rules_.setup.system->about().batches.most_meetings,
                              Replay::meetings_in_a_part));
    }
    if (request_.ladder.new_k) {
        notes.add(fmt::format("K is {} for the first {} of a player who brings no rating.",
                              show_number(*request_.ladder.new_k),
                              count_of(request_.ladder.new_games, "game")));
    }
}

} // namespace kfactor::detail
