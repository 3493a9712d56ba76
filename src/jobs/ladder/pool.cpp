#include "kfactor/jobs/pool.hpp"

#include "formats/tables/single_rows.hpp"
#include "jobs/ladder/run.hpp"
#include "jobs/ladder/settings.hpp"
#include "jobs/options/option_table.hpp"
#include "jobs/pool_reading.hpp"
#include "jobs/reading.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "pool/sides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace kfactor {

using namespace detail;

namespace {

/// Stands between partners in a cell, so that a name may hold "&" or "/".
constexpr char between_partners = '\x1E';

Result<std::string> cell_of(const Names& items) {
    std::string cell;
    for (const std::string& item : items) {
        if (item.contains(between_partners)) {
            return bad_game("bad_name", quote(item) + " holds a control character.", "Remove it.");
        }
        KFACTOR_CHECK(items.size() > 1 ? check_name(trim(item)) : Result<void>());
        cell.append(cell.empty() ? "" : fmt::format(" {} ", between_partners)).append(trim(item));
    }
    return cell;
}

struct SeatedPlayer {
    Seat seat;
    PlayerNumber number = no_player;
    Person person;
};

/// Who the players would be, without entering any.
Result<std::vector<SeatedPlayer>> identified(std::span<const Seat> seats, const RatedPool& rated) {
    if (auto checked = check_seats(seats, rated.replay.system()); !checked) {
        checked.error().code = "too_many_players";
        return std::unexpected(std::move(checked.error()));
    }
    std::vector<SeatedPlayer> players;
    for (const Seat& seat : seats) {
        KFACTOR_CHECK(check_name(seat.name));
        auto [number, person] =
            rated.pool.directory.identify({std::string(seat.name), std::string(seat.id)});
        person.first_rating = seat.rating;
        players.push_back({seat, number, std::move(person)});
        const SeatedPlayer& own = players.back();
        if (std::any_of(players.begin(), players.end() - 1, [&](const SeatedPlayer& other) {
                return other.number == own.number &&
                       (own.number != no_player || Directory::are_one(other.person, own.person));
            })) {
            return bad_game("same_player", quote(seat.name) + " is in the game twice.",
                            "Name each player once.");
        }
    }
    return players;
}

std::vector<Move> preview(std::span<const SeatedPlayer> players, const Duel& duel,
                          const Replay& replay) {
    std::vector<PoolSeat> seats;
    std::vector<Replay::Member> members;
    for (const auto& [seat, number, person] : players) {
        seats.push_back(
            {0, static_cast<std::uint16_t>(seat.side), static_cast<std::uint16_t>(seat.place)});
        members.push_back(number != no_player ? replay.listed(number) : replay.newcomer(person));
    }
    return replay.preview({duel, 0, seats}, std::move(members));
}

Result<void> check_goes_game_by_game(const System& system) {
    const auto fits = [](const System* one) {
        return one->about().batches.by == Batching::game && one->serves("ladder");
    };
    std::vector<std::string> names;
    for (const System* one : systems()) {
        if (fits(one)) {
            names.emplace_back(one->about().name);
        }
    }
    return fits(&system)
               ? Result<void>()
               : misuse("system",
                        fmt::format("{} does not rate game by game.", system.about().title),
                        fmt::format("Choose {}, or use ladder.", listed(names, "or")));
}

} // namespace

/// Stands between the reader of rows and the ladder's own, and lets only a sound game through.
struct Pool::State final : GameSink {
    State(const Setup& setup, Request given, PoolReader::Settings settings)
        : request(std::move(given)), rows(settings.reading), reader(std::move(settings)),
          feed(reader.selection()), run(setup, request, reader, {}) {
        run.listener = [this](const PoolGame& /*game*/, std::span<const Move> made) {
            moves.assign(made.begin(), made.end());
        };
    }

    void add(const GameRecord& game) override {
        if (findings.problems().empty()) {
            recorded = rate(game);
        }
    }

    Result<RecordedGame> rate(GameRecord game) {
        if (game.result.status != Status::played) {
            return bad_game("bad_result", "The result is not that of a game that was played.",
                            "Give a winner or a draw. A forfeit moves no rating.");
        }
        take_seats(game, request.ladder.teams, cells);
        seats.clear();
        for (const Seat& cell : cells) {
            if (!cell.name.contains(between_partners)) {
                seats.push_back(cell);
                continue;
            }
            for (const std::string_view name : split(cell.name, between_partners)) {
                seats.push_back({trim(name), cell.side, cell.place});
            }
        }
        game.seats = seats.size() > 2 ? seats : game.seats;
        const RatedPool rated = run.rated(request);
        KFACTOR_TRY(auto players, identified(seats, rated));
        if (game.terms.margin > 0 &&
            std::isnan(preview(players, {game.result, game.sides_known, game.when, {}, game.terms},
                               rated.replay)[0]
                           .new_rating)) {
            return bad_game("bad_result",
                            "The ratings lie so far apart that the formula of " KFACTOR_OPTION(
                                "margin") " has no value for an upset.",
                            "Check the result.");
        }
        feed.add(game);
        if (const Findings found = std::exchange(feed.findings, {}); feed.collector.size() == 0) {
            return bad_game(
                "bad_result",
                found.problems().empty()
                    ? fmt::format("The game does not count: {}.", found.skipped().begin()->first)
                    : marked(found.problems()[0].message, found.problems()[0].mentions),
                "");
        }
        moves.clear();
        KFACTOR_CHECK(reader.take(feed));
        if (moves.empty()) {
            return bad_game("duplicate_game",
                            fmt::format("The game {} is recorded already.", quote(game.id)),
                            "Give a rematch an id of its own.");
        }
        return changes_of(players, rated);
    }

    RecordedGame changes_of(std::vector<SeatedPlayer>& players, const RatedPool& rated) const {
        RecordedGame game;
        for (auto& [seat, number, person] : players) {
            if (number == no_player) {
                number =
                    rated.pool.directory.identify({std::string(seat.name), std::string(seat.id)})
                        .first;
            }
            const Move& move = *std::ranges::find(moves, number, &Move::player);
            const Replay::Member& member = rated.replay.members()[number];
            game.players.push_back({listed_name(rated.pool.directory[number]), move.expected,
                                    move.rating, move.new_rating, member.player.rd,
                                    rated.replay.provisional(member)});
        }
        return game;
    }

    Request request;
    SingleRows rows;
    PoolReader reader;
    PoolFeed feed;
    LadderRun run;

    // Of the game at hand.
    std::vector<Seat> cells;
    std::vector<Seat> seats;
    std::vector<Move> moves;
    Result<RecordedGame> recorded;
};

Result<Pool> Pool::start(const Request& request, RosterSource players) {
    // Nothing that needs the earlier games, or chooses among them.
    Request own = request;
    const LadderOptions& given = request.ladder;
    own.ladder = {.start = given.start,
                  .new_k = given.new_k,
                  .new_games = given.new_games,
                  .file_order = true,
                  .teams = given.teams,
                  .regress = given.regress,
                  .regress_to = given.regress_to};
    own.listing = {};
    KFACTOR_TRY(const Setup setup, set_up_ladder(own));
    KFACTOR_CHECK(check_goes_game_by_game(*setup.system));
    PoolReader::Settings settings = pool_settings(own, *setup.system, std::move(players));
    settings.carries_on = true;
    if (setup.system->about().takes_any_rating) {
        settings.selection.scale = settings.reading.usable.scale =
            settings.selection.scale.widened();
    }
    auto state = std::make_unique<State>(setup, std::move(own), std::move(settings));
    KFACTOR_CHECK(state->reader.open("the pool", {}));
    KFACTOR_CHECK(state->run.rate(PoolReader::More::may_come));
    if (const Roster* roster = state->reader.roster()) {
        KFACTOR_CHECK(check_every_row(*roster));
    }
    return Pool(std::move(state));
}

Pool::Pool(std::unique_ptr<State> state) : state_(std::move(state)) {}
Pool::Pool(Pool&& other) noexcept = default;
Pool& Pool::operator=(Pool&& other) noexcept = default;
Pool::~Pool() = default;

Result<RecordedGame> Pool::record(const LoggedGame& game) {
    std::vector<std::string> headings;
    std::vector<std::string> texts;
    for (const auto& [heading, items] : game) {
        headings.push_back(heading);
        KFACTOR_TRY(texts.emplace_back(), cell_of(items));
    }
    KFACTOR_CHECK(state_->rows.read(headings, Cells(texts.begin(), texts.end()), *state_));
    return std::move(state_->recorded);
}

Result<double> Pool::expected(const Names& one, const Names& other) const {
    std::vector<Seat> cells;
    for (const int side : {0, 1}) {
        const Names& names = side == 0 ? one : other;
        KFACTOR_CHECK(names.empty() ? check_name("") : Result<void>());
        for (const std::string& name : names) {
            cells.push_back({trim(name), side});
        }
    }
    std::vector<Seat> seats;
    take_seats({.seats = cells}, state_->request.ladder.teams, seats);
    const RatedPool rated = state_->run.rated(state_->request);
    KFACTOR_TRY(const auto players, identified(seats, rated));
    return preview(players, {{Score::draw, Score::draw}, false}, rated.replay).front().expected;
}

Result<LadderReport> Pool::list(const Listing& listing) const {
    Request request = state_->request;
    request.listing = listing;
    KFACTOR_CHECK(check_ranges(request));
    const Roster* roster = state_->reader.roster();
    return state_->run.report(request, roster != nullptr ? roster->notes : Notes());
}

} // namespace kfactor
