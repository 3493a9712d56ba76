#include "pool/replay.hpp"

#include "pool/prefetch.hpp"
#include "pool/section.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <unordered_map>
#include <utility>

namespace kfactor::detail {
namespace {

/// How many games lie before the one in which two players meet for that many times.
std::size_t games_until_meeting(std::span<const PoolGame> games, int times) {
    std::unordered_map<std::uint64_t, int> meetings;
    const auto found = std::ranges::find_if(games, [&](const PoolGame& game) {
        const auto [low, high] = std::minmax(game.white, game.black);
        return ++meetings[std::uint64_t{low} << 32 | high] == times;
    });
    return found - games.begin();
}

/// What every game needs of a member lies in its first three cache lines.
void expect(const Replay::Member& member) {
    for (const int offset : {0, 64, 128}) {
        prefetch(reinterpret_cast<const char*>(&member) + offset);
    }
}

} // namespace

Replay::Replay(ReplayRules rules, const Directory& directory, Listener listener)
    : rules_(std::move(rules)), system_(*rules_.setup.system), directory_(directory),
      listener_(std::move(listener)), by_name_(directory) {
    members_.reserve(directory.size());
    for (std::uint32_t number = 1; number <= rules_.seasons.size(); ++number) {
        season_numbers_[rules_.seasons[number - 1]] = number;
    }
}

Replay::Member Replay::newcomer(const Person& person) const {
    const Context& context = rules_.setup.context;
    Member member{.player = rules_.everybody};
    Player& player = member.player;
    player.k.reset();
    player.birth_year = person.birth_year;
    if (person.listed != nullptr) {
        apply_listing(*person.listed, context.speed, player);
    }
    if (!player.rating && !rules_.start) {
        player.rating = person.first_rating;
        player.games = player.games ? player.games : person.games;
    }
    if (system_.about().batches.by == Batching::game && !system_.uses("rd")) {
        player.rd.reset(); // a list under another system may have brought one
    }
    Notes unused;
    if (!player.rating) {
        // A system with starting values of its own takes the player for a new one.
        system_.prepare(player, context, unused);
        member.by_default = !rules_.start;
        player.rating = rules_.start.value_or(player.rating.value_or(usual_start));
        player.games = player.games.value_or(0);
    }
    system_.prepare(player, context, unused);
    member.own_k = player.k.has_value();
    member.start = *player.rating;
    member.peak = std::max(member.start, player.peak.value_or(member.start));
    if (const GamesSoFar* so_far = person.so_far()) {
        member.wins = so_far->wins;
        member.draws = so_far->draws;
        member.losses = so_far->losses;
        member.last_game = so_far->last_game;
        member.season = static_cast<std::uint32_t>(so_far->seasons);
        player.last_rated = so_far->last_rated;
        player.rd = player.rd && so_far->last_rd ? so_far->last_rd : player.rd;
    }
    choose_k(member);
    return member;
}

void Replay::admit_newcomers() {
    while (members_.size() < directory_.size()) {
        const Member& member =
            members_.emplace_back(newcomer(directory_[static_cast<PlayerNumber>(members_.size())]));
        const Moment rated = member.player.last_rated;
        const bool is_exact = rated.date.known() && system_.about().batches.by == Batching::game;
        latest_ = std::max(latest_, is_exact ? rated : Moment{member.last_game});
        if (rated.date.known() && !is_exact) {
            // A saved list has the last day of a period, and the periods go on from there.
            const Date start = date_from_day_number(day_number(rated.date) + 1 -
                                                    rules_.setup.context.tuning.period_days);
            first_day_ = first_day_.known() ? std::min(first_day_, start) : start;
        }
    }
}

bool Replay::is_new(const Member& member) const {
    return member.player.games && *member.player.games < rules_.new_games;
}

bool Replay::provisional(const Member& member) const {
    return rules_.k ? is_new(member) : system_.provisional(member.player);
}

void Replay::choose_k(Member& member) const {
    if (!member.own_k) {
        member.player.k = rules_.new_k && is_new(member) ? rules_.new_k : rules_.k;
    }
}

void Replay::play(const GameTable& games, std::size_t first, std::size_t last) {
    admit_newcomers();
    const bool at_once = system_.about().batches.by == Batching::game;
    const auto at = [&](std::size_t number) {
        return games.begin() + static_cast<std::ptrdiff_t>(std::min(number, games.size()));
    };
    auto coming = at(first + games_ahead);
    std::for_each(at(first), at(last), [&](const PoolGame& row) {
        if (coming != games.end()) {
            expect(members_[coming->white]);
            expect(members_[coming->black]);
            ++coming;
        }
        const PoolGame game = by_name_.pair_of(row);
        latest_ = std::max(latest_, game.when());
        if (game.position % games_in_a_heartbeat == 0 && rules_.heartbeat) {
            rules_.heartbeat();
        }
        if (!at_once) {
            add_to_period(game);
        } else if (game.has_extras != 0) {
            play_match(games, game);
        } else {
            play_at_once(game);
        }
    });
}

// Flattened, since it runs for every game and is made of many small steps.
[[gnu::flatten]] void Replay::play_at_once(const PoolGame& game) {
    Duel duel = game.duel();
    duel.when.date = duel.when.date.known() ? duel.when.date : rules_.setup.context.date;
    Player& white = members_[game.white].player;
    Player& black = members_[game.black].player;
    const std::array before{*white.rating, *black.rating};
    record_pair(game, before, system_.play(white, black, duel, rules_.setup.context));
}

/// Seasons are in the order in which they begin, so a postponed game of the last one is no new one.
std::uint32_t Replay::season_number(std::uint32_t label) const {
    const auto begun = static_cast<std::uint32_t>(rules_.seasons.size());
    if (label == 0) {
        return begun;
    }
    const auto known = season_numbers_.find(label);
    return known != season_numbers_.end() ? known->second : begun + 1;
}

double Replay::enter_season(Member& member, std::uint32_t season) const {
    Player& player = member.player;
    const bool is_next = member.season != 0 && season > member.season;
    const double step = is_next ? rules_.regress * (rules_.regress_to - *player.rating) : 0;
    *player.rating += step;
    member.season = std::max(member.season, season);
    return step;
}

void Replay::play_match(const GameTable& games, const PoolGame& game) {
    std::array<PoolSeat, 2> pair;
    Match match = games.match_of(game, pair);
    match.seats = by_name_.group_of(game, match.seats);
    Date& day = match.duel.when.date;
    day = day.known() ? day : rules_.setup.context.date;
    const std::uint32_t season = season_number(match.season);
    if (season > rules_.seasons.size()) {
        rules_.seasons.push_back(match.season);
        season_numbers_[match.season] = season;
    }
    seated_.clear();
    season_steps_.clear();
    for (const PoolSeat& seat : match.seats) {
        season_steps_.push_back(enter_season(members_[seat.player], season));
        seated_.push_back(&members_[seat.player].player);
    }
    const std::span<Move> moves = match_rater_.play(match, seated_, rules_.setup);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        moves[index].season_step = season_steps_[index];
        record(game, moves[index].player, moves[index].score);
    }
    if (std::isnan(moves.front().new_rating) && !out_of_range_) {
        out_of_range_ = game;
    }
    if (listener_) {
        listener_(game, moves);
    }
}

Moment Replay::list_time() const {
    return std::max(latest_, Moment{rules_.until});
}

/// When a game of that time moves the ratings: at once, or with its period.
Moment Replay::rated_at(Moment when) const {
    Context context = rules_.setup.context;
    when.date = when.date.known() ? when.date : context.date;
    if (system_.about().batches.by == Batching::game) {
        return when;
    }
    context.date = first_day_.known() ? first_day_ : when.date;
    return {system_.period_of({.when = when, .event = {.end = when.date}}, context)};
}

bool Replay::is_listed_as_provisional(PlayerNumber number) const {
    return members_[number].player.rd ? provisional(listed(number)) : provisional(members_[number]);
}

Replay::Member Replay::listed(PlayerNumber number) const {
    Member member = members_[number];
    Player& player = member.player;
    if (!player.rd || !player.last_rated.date.known()) {
        return member;
    }
    if (const Moment now = rated_at(list_time()); player.last_rated < now) {
        Notes unused;
        system_.advance(player, now, rules_.setup.context, unused);
        if (system_.about().batches.by == Batching::period) { // the last one counts, without games
            player.rd = system_.rate(player, {}, rules_.setup.context).after.rd;
        }
        player.last_rated = now;
    }
    return member;
}

std::vector<Move> Replay::preview(Match match, std::vector<Member> members) const {
    std::vector<Player*> players;
    match.duel.when = rated_at(std::max(match.duel.when, list_time()));
    for (Member& member : members) {
        enter_season(member, season_number(match.season));
        players.push_back(&member.player);
    }
    MatchRater rater;
    const std::span<const Move> moves = rater.play(match, players, rules_.setup);
    return {moves.begin(), moves.end()};
}

std::vector<Replay::Member> Replay::members_if_finished() const {
    Replay copy = *this;
    copy.listener_ = {};
    copy.finish();
    return std::move(copy.members_);
}

void Replay::add_to_period(const PoolGame& game) {
    if (open_period_.empty() || game.when().date != open_period_.back().when().date) {
        if (!first_day_.known()) {
            first_day_ = game.when().date.known() ? game.when().date : rules_.setup.context.date;
        }
        // A later game may have an earlier day, further west. It opens no period again.
        const bool is_later = !open_period_.empty() && game.time() >= open_period_.back().time() &&
                              game.dated != 0 && open_period_.back().dated != 0;
        if (const Date period = rated_at(game.when()).date;
            is_later ? period > period_ : period != period_) {
            finish();
            period_ = period;
        }
    }
    open_period_.push_back(game);
}

void Replay::finish() {
    const std::span<const PoolGame> games = open_period_;
    const int most = system_.about().batches.most_meetings;
    const bool in_parts = most > 0 && games_until_meeting(games, most + 1) < games.size();
    periods_in_parts_ += in_parts ? 1 : 0;
    for (std::size_t done = 0; done < games.size();) {
        const std::size_t count =
            in_parts ? games_until_meeting(games.subspan(done), meetings_in_a_part + 1)
                     : games.size();
        rate_period(games.subspan(done, count));
        done += count;
    }
    open_period_.clear();
}

void Replay::rate_period(std::span<const PoolGame> games) {
    Setup setup = rules_.setup;
    setup.context.period = period_;
    if (const Date first = games.front().when().date; first.known() && !rules_.fixed_edition) {
        setup.context.date = first;
    }

    std::vector<Entrant> entrants;
    tsl::robin_map<PlayerNumber, int> places;
    const auto place_of = [&](PlayerNumber number) {
        const auto [entry, added] = places.try_emplace(number, static_cast<int>(entrants.size()));
        if (added) {
            Notes unused;
            system_.advance(entrants.emplace_back("", "", members_[number].player).player,
                            {period_}, setup.context, unused);
        }
        return entry->second;
    };
    std::vector<Pairing> pairings;
    pairings.reserve(games.size());
    for (const PoolGame& game : games) {
        pairings.push_back({.white = place_of(game.white),
                            .black = place_of(game.black),
                            .result = game.result()});
    }

    std::vector<Player> after = players_after(setup, entrants, pairings);
    for (const auto& [number, place] : places) {
        after[place].last_rated = {period_};
        members_[number].player = std::move(after[place]);
    }

    for (std::size_t index = 0; index < pairings.size(); ++index) {
        const Player& white = entrants[pairings[index].white].player;
        const Player& black = entrants[pairings[index].black].player;
        record_pair(games[index], {*white.rating, *black.rating},
                    listener_
                        ? system_.expected_score(white, black, games[index].duel(), setup.context)
                        : 0);
    }
}

void Replay::record_pair(const PoolGame& game, std::array<double, 2> before, double expected) {
    const PairResult result = game.result();
    record(game, game.white, result.white);
    record(game, game.black, result.black);
    if (listener_) {
        const auto seats = seats_of(game.white, game.black, result);
        const auto move = [&](int side, Score score, double chance) {
            const PoolSeat& seat = seats[side];
            return Move{seat.player,   side,   seat.place,   score,
                        points(score), chance, before[side], *members_[seat.player].player.rating};
        };
        listener_(game,
                  std::array{move(0, result.white, expected), move(1, result.black, 1 - expected)});
    }
}

void Replay::record(const PoolGame& game, PlayerNumber player, Score score) {
    Member& member = members_[player];
    member.wins += score == Score::win ? 1 : 0;
    member.draws += score == Score::draw ? 1 : 0;
    member.losses += score == Score::loss ? 1 : 0;
    member.last_game = std::max(member.last_game, game.dated != 0 ? game.when().date : Date());
    member.peak = std::max(member.peak, *member.player.rating);
    if (rules_.new_k) {
        choose_k(member);
    }
}

} // namespace kfactor::detail
