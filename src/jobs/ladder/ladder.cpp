#include "kfactor/jobs/ladder.hpp"

#include "jobs/ladder/results.hpp"
#include "jobs/ladder/settings.hpp"
#include "jobs/pool_reading.hpp"
#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "pool/reader.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor {

using namespace detail;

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

/// Hands what the reader has read to a replay: at the end or, in the file's order, as it comes.
class detail::LadderRun {
public:
    LadderRun(const Setup& setup, const Request& request, PoolReader& reader,
              Ladder::Observer observer)
        : reader_(reader), request_(request), rules_(rules_for(request, setup)),
          observer_(std::move(observer)) {
        if (request.ladder.file_order && !request.ladder.tune && !request.ladder.keep_lines) {
            reader.on_games = [this] { return rate(PoolReader::More::may_come); };
        }
        rules_.heartbeat = [&reader] { reader.heartbeat(); };
    }

    Result<LadderReport> finish() {
        KFACTOR_CHECK(rate(PoolReader::More::none));
        replay_->finish();
        LadderReport report{.system = rules_.setup.system,
                            .context = rules_.setup.context,
                            .k = rules_.k,
                            .played = played_};
        KFACTOR_CHECK(
            account_for_pool(reader_, *pool_, played_, request_, report.findings, report.notes));
        KFACTOR_CHECK(settle_date_doubt(report.notes));
        KFACTOR_CHECK(add_results(report));
        add_remarks(report.notes);
        return report;
    }

private:
    Result<void> add_results(LadderReport& report) {
        const RatedPool rated{*pool_, *replay_, rules_, request_};
        KFACTOR_CHECK(add_settings(report, rated));
        const Ranking ranking = ranking_of(replay_->members(), rated);
        KFACTOR_CHECK(add_list(report, rated, ranking, *watch_));
        if (request_.ladder.changes_since) {
            KFACTOR_CHECK(add_week(report, rated, ranking));
        }
        KFACTOR_CHECK(arrange_list(report, request_.listing));
        add_forecasts(report, rated);
        if (request_.ladder.tune) {
            add_trials(report, rated);
        }
        return request_.ladder.present.empty() ? Result<void>()
                                               : add_suggestion(report, rated, reader_.roster());
    }

    Result<void> rate(PoolReader::More more) {
        KFACTOR_TRY(pool_, reader_.hand_over(more));
        if (!replay_) {
            by_player_ = request_.ladder.teams || pool_->has_groups;
            watch_.emplace(request_, *rules_.setup.system, pool_->directory);
            replay_.emplace(rules_, pool_->directory, listener());
        }
        if (observer_ && pool_->has_groups && !by_player_) {
            return misuse(
                "order",
                "Games of more than two begin after the export has begun with games of two.",
                "Leave out " KFACTOR_OPTION("order") ".");
        }
        watch_->update();
        played_ += pool_->games.size();
        replay_->play(pool_->games);
        return {};
    }

    Replay::Listener listener() {
        if (!observer_ && !watch_->active()) {
            return {};
        }
        return [this](const PoolGame& game, std::span<const Move> moves) {
            watch_->see(game, moves);
            if (observer_) {
                tell_observer(game, moves);
            }
        };
    }

    void tell_observer(const PoolGame& game, std::span<const Move> moves) {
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
    Result<void> settle_date_doubt(Notes& notes) const {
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

    void add_remarks(Notes& notes) const {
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

    PoolReader& reader_;
    Request request_;
    ReplayRules rules_;
    Ladder::Observer observer_;
    const PlayerPool* pool_ = nullptr;
    std::optional<Watch> watch_;
    std::optional<Replay> replay_;
    std::size_t played_ = 0;
    std::size_t told_ = 0;
    bool by_player_ = false;
    std::vector<LadderGame::Seat> seats_;
};

Result<Ladder> Ladder::start(const Request& request, RosterSource players, Observer observer) {
    KFACTOR_TRY(const Setup setup,
                set_up(request, {.system = "elo", .own_options = {"speed"}, .job = "ladder"}));
    KFACTOR_CHECK(check_ladder_options(request, *setup.system));
    Ladder ladder(
        std::make_unique<PoolReader>(pool_settings(request, *setup.system, std::move(players))));
    ladder.run_ = std::make_unique<LadderRun>(setup, request, ladder.reader(), std::move(observer));
    return ladder;
}

Ladder::Ladder(std::unique_ptr<PoolReader> reader) : reader_(std::move(reader)) {}
Ladder::Ladder(Ladder&& other) noexcept = default;
Ladder& Ladder::operator=(Ladder&& other) noexcept = default;
Ladder::~Ladder() = default;

void Ladder::watch(std::function<void()> heartbeat) {
    if (heartbeat) {
        reader_->heartbeat = std::move(heartbeat);
    }
}

Result<void> Ladder::open(std::string name, Decode decode) {
    return reader_->open(std::move(name), std::move(decode));
}

Result<void> Ladder::add_row(std::size_t line, std::span<const std::string_view> cells) {
    return reader_->add_row(line, cells);
}

Result<void> Ladder::close() {
    return reader_->close();
}

void Ladder::remark(const Notes& notes) {
    reader_->remark(notes);
}

Result<void> Ladder::add_document(const Document& document) {
    KFACTOR_CHECK(open(document.name));
    KFACTOR_CHECK(reader_->add(document));
    return close();
}

Result<LadderReport> Ladder::finish() && {
    return run_ ? run_->finish()
                : misuse("", "This ladder only reads for a fit.", "Do not finish it.");
}

std::vector<CoursePoint> points_of(const Course& course) {
    std::vector<CoursePoint> points{{course.rows.front().game.when, course.rung.rating}};
    std::ranges::transform(course.rows, std::back_inserter(points), [](const GameRow& row) {
        return CoursePoint{row.game.when, *row.new_rating};
    });
    return points;
}

} // namespace kfactor
