#include "kfactor/jobs/ladder.hpp"

#include "jobs/ladder/pool_of_ladder.hpp"
#include "jobs/ladder/results.hpp"
#include "jobs/ladder/settings.hpp"
#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/choosing.hpp"
#include "model/text.hpp"
#include "pool/reader.hpp"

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

struct LadderFeed::Gathered : Intake {
    using Intake::Intake;
};

/// Hands what the reader has read to a replay: at the end or, in the file's order, as it comes.
class Ladder::State {
public:
    State(const Setup& setup, const Request& request, PoolReader::Settings reading,
          Observer observer)
        : reader(std::move(reading)), request_(request), rules_(rules_for(request, setup)),
          observer_(std::move(observer)) {}

    void watch(std::function<void()> heartbeat) { rules_.heartbeat = std::move(heartbeat); }

    /// Follows each step of reading, which has brought about so many games.
    Result<void> after(Result<void> read, std::size_t games = 0) {
        since_heartbeat_ += games;
        if (since_heartbeat_ >= games_in_a_heartbeat && rules_.heartbeat) {
            since_heartbeat_ = 0;
            rules_.heartbeat();
        }
        if (read && request_.strict && reader.findings().problem_count() > 0) {
            Notes unused;
            return report_problems(reader.findings(), "", request_, unused);
        }
        const bool streams = request_.file_order && !request_.tune && !request_.keep_lines;
        return read && streams && reader.has_games() ? rate(PoolReader::More::may_come)
                                                     : std::move(read);
    }

    Result<LadderReport> finish() {
        KFACTOR_CHECK(rate(PoolReader::More::none));
        replay_->finish();
        LadderReport report{.system = rules_.setup.system,
                            .context = rules_.setup.context,
                            .k = rules_.k,
                            .played = played_};
        KFACTOR_CHECK(account_for_reading(played_, report.findings, report.notes));
        KFACTOR_CHECK(settle_date_doubt(report.notes));
        KFACTOR_CHECK(add_results(report));
        add_remarks(report.notes);
        return report;
    }

    Result<const PlayerPool*> finish_unrated(Findings& findings, Notes& notes) {
        KFACTOR_TRY(pool_, reader.hand_over(PoolReader::More::none));
        KFACTOR_CHECK(account_for_reading(pool_->games.size(), findings, notes));
        if (reader.date_doubt() && (request_.since || request_.until)) {
            return std::unexpected(reader.date_doubt()->error);
        }
        return pool_;
    }

    PoolReader reader;

private:
    Result<void> account_for_reading(std::size_t games, Findings& findings, Notes& notes) const {
        if (games == 0) {
            return std::unexpected(
                nothing_to_rate(reader.findings(), listed(reader.files(), "and")));
        }
        findings = reader.findings();
        notes = reader.notes();
        if (const Roster* roster = reader.roster()) {
            KFACTOR_CHECK(report_on(*roster, request_, notes));
        }
        KFACTOR_CHECK(report_problems(findings, "", request_, notes));
        const Directory& directory = pool_->directory;
        if (const auto absent = directory.unlisted(); !absent.empty()) {
            notes.add(
                fmt::format("No row of {} fits {}.", reader.roster()->name, some_names(absent)));
        }
        directory.add_doubts(notes);
        directory.add_near_misses(notes);
        return {};
    }

    Result<void> add_results(LadderReport& report) {
        const RatedPool rated{*pool_, *replay_, rules_, request_};
        KFACTOR_CHECK(add_settings(report, rated));
        const Ranking ranking = ranking_of(replay_->members(), rated);
        KFACTOR_CHECK(add_list(report, rated, ranking, *watch_));
        if (request_.changes_since) {
            KFACTOR_CHECK(add_week(report, rated, ranking));
        }
        add_forecasts(report, rated);
        if (request_.tune) {
            add_trials(report, rated);
        }
        return request_.present.empty() ? Result<void>()
                                        : add_suggestion(report, rated, reader.roster());
    }

    Result<void> rate(PoolReader::More more) {
        KFACTOR_TRY(pool_, reader.hand_over(more));
        if (!replay_) {
            by_player_ = request_.teams || pool_->has_groups;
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
                   request_.keep_lines ? pool_->games.line_of(game) : 0});
    }

    /// Dates that read in several orders do no harm if each order's table gives the same ratings.
    Result<void> settle_date_doubt(Notes& notes) const {
        const auto& doubt = reader.date_doubt();
        if (!doubt) {
            return {};
        }
        if (request_.changes_since || request_.active_since) {
            return std::unexpected(doubt->error);
        }
        for (const Gathering& reading : doubt->others) {
            const PlayerPool other = reader.pool_of(reading);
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
                                  rules_.setup.system->about().most_meetings,
                                  Replay::meetings_in_a_part));
        }
        if (request_.new_k) {
            notes.add(fmt::format("K is {} for the first {} of a player who brings no rating.",
                                  show_number(*request_.new_k),
                                  count_of(request_.new_games, "game")));
        }
    }

    Request request_;
    ReplayRules rules_;
    Observer observer_;
    const PlayerPool* pool_ = nullptr;
    std::optional<Watch> watch_;
    std::optional<Replay> replay_;
    std::size_t played_ = 0;
    std::size_t told_ = 0;
    std::size_t since_heartbeat_ = 0;
    bool by_player_ = false;
    std::vector<LadderGame::Seat> seats_;
};

LadderFeed::LadderFeed(const Ladder& ladder)
    : gathered_(std::make_unique<Gathered>(ladder.state_->reader.selection())) {
    wants_openings = ladder.state_->reader.selection().partners;
}

LadderFeed::~LadderFeed() = default;

void LadderFeed::add(const GameRecord& game) {
    gathered_->add(game, findings);
}

std::size_t LadderFeed::size() const {
    return gathered_->size();
}

void LadderFeed::number_names() {
    gathered_->number_names();
}

Result<Ladder> Ladder::start(const Request& request, RosterSource players, Observer observer) {
    KFACTOR_TRY(const Setup setup,
                set_up(request, {.system = "elo", .own_options = {"speed"}, .job = "ladder"}));
    KFACTOR_CHECK(check_ladder_options(request, *setup.system));
    return Ladder(std::make_unique<State>(
        setup, request, ladder_reading(request, *setup.system, std::move(players)),
        std::move(observer)));
}

Ladder PoolOfLadder::start(const Request& request, const Setup& setup, RosterSource players) {
    PoolReader::Settings settings = ladder_reading(request, *setup.system, std::move(players));
    settings.order = GameOrder::file;
    settings.selection.partners = true;
    Wishes& wishes = settings.reading.wishes;
    wishes = {.groups = true,
              .venue = wishes.venue || request.fit_home,
              .counts = true,
              .undated = !request.since && !request.until};
    const Request reading{.strict = request.strict, .since = request.since, .until = request.until};
    return Ladder(
        std::make_unique<Ladder::State>(setup, reading, std::move(settings), Ladder::Observer()));
}

Result<const PlayerPool*> PoolOfLadder::finish(Ladder& ladder, Findings& findings, Notes& notes) {
    return ladder.state_->finish_unrated(findings, notes);
}

Ladder::Ladder(std::unique_ptr<State> state) : state_(std::move(state)) {}
Ladder::Ladder(Ladder&& other) noexcept = default;
Ladder& Ladder::operator=(Ladder&& other) noexcept = default;
Ladder::~Ladder() = default;

void Ladder::watch(std::function<void()> heartbeat) {
    state_->watch(std::move(heartbeat));
}

Result<void> Ladder::open(std::string name, Decode decode) {
    return state_->reader.open(std::move(name), std::move(decode));
}

Result<void> Ladder::take(LadderFeed& feed, std::size_t lines_before) {
    const std::size_t games = feed.size();
    return state_->after(state_->reader.take(*feed.gathered_, feed.findings, lines_before), games);
}

Result<void> Ladder::add_row(std::size_t line, std::span<const std::string_view> cells) {
    return state_->after(state_->reader.add_row(line, cells), 1);
}

Result<void> Ladder::close() {
    return state_->after(state_->reader.close());
}

void Ladder::remark(const Notes& notes) {
    state_->reader.remark(notes);
}

Result<void> Ladder::add_document(const Document& document) {
    KFACTOR_CHECK(open(document.name));
    KFACTOR_CHECK(state_->reader.add(document));
    return close();
}

Result<LadderReport> Ladder::finish() && {
    return state_->finish();
}

std::vector<CoursePoint> points_of(const Course& course) {
    std::vector<CoursePoint> points{{course.rows.front().game.when, course.rung.rating}};
    std::ranges::transform(course.rows, std::back_inserter(points), [](const GameRow& row) {
        return CoursePoint{row.game.when, *row.new_rating};
    });
    return points;
}

} // namespace kfactor
