#include "formats/cells.hpp"
#include "jobs/ladder/results.hpp"
#include "jobs/list_order.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

bool is_active(const Replay::Member& member, const Request& request) {
    return !request.listing.active_since || member.last_game >= *request.listing.active_since;
}

bool is_idle(const Replay::Member& member, const Request& request, Date day) {
    const int most = request.listing.idle_days;
    return most > 0 && member.last_game.known() &&
           day_number(day) - day_number(member.last_game) > most;
}

/// What the table of players gave, and no option gives again.
PlayerState state_of(const Person& person) {
    PlayerState state{.games = person.games, .birth_year = person.birth_year};
    if (person.listed != nullptr) {
        const Player& own = person.listed->player;
        state = {own.games ? own.games : person.games,
                 own.birth_year ? own.birth_year : person.birth_year, own.k, own.floor,
                 own.volatility};
        state.aliases = person.listed->aliases;
    }
    std::ranges::copy_if(
        person.spellings, std::back_inserter(state.aliases), [&](const std::string& spelling) {
            return std::ranges::find(state.aliases, spelling) == state.aliases.end();
        });
    return state;
}

PlayerState state_of(PlayerNumber number, const Replay::Member& listed, const RatedPool& rated) {
    const Player& player = rated.replay.members()[number].player;
    PlayerState state = state_of(rated.pool.directory[number]);
    state.games = player.games;
    state.k = listed.own_k ? player.k : std::nullopt;
    state.volatility = player.volatility;
    state.seasons = listed.season;
    // Games without dates are all of today, whichever day that is.
    if (player.rd && rated.replay.list_time().date.known()) {
        state.last_rated = player.last_rated;
        state.last_rd = player.rd != listed.player.rd ? player.rd : std::nullopt;
    }
    return state;
}

Rung rung_of(PlayerNumber number, const RatedPool& rated, const Ranking& ranking,
             std::span<const std::size_t> places) {
    const Replay::Member member = rated.replay.listed(number);
    const Person& person = rated.pool.directory[number];
    return {ranking.ranks[number],
            listed_name(person),
            member.start,
            *member.player.rating,
            member.peak,
            member.player.rd,
            member.wins,
            member.draws,
            member.losses,
            member.last_game,
            rated.replay.provisional(member),
            person.id,
            nullptr,
            places[number],
            is_idle(member, rated.request, rated.replay.list_time().date),
            state_of(number, member, rated)};
}

SortValue rung_value(const Rung& rung, Listing::Key key) {
    using enum Listing::Key;
    switch (key) {
    case name:
        return alphabetical(rung.name);
    case change:
        return highest_first(rung.progress ? rung.progress->change : rung.new_rating - rung.rating);
    case games:
        return highest_first(rung.wins + rung.draws + rung.losses);
    case wins:
        return highest_first(rung.wins);
    case draws:
        return highest_first(rung.draws);
    case losses:
        return highest_first(rung.losses);
    case peak:
        return highest_first(rung.peak);
    case last_game:
        return rung.last_game.known()
                   ? highest_first(days_between(Moment{{1970, 1, 1}}, Moment{rung.last_game}))
                   : std::nullopt;
    default:
        return static_cast<double>(rung.rank);
    }
}

} // namespace

Ranking ranking_of(std::span<const Replay::Member> members, const RatedPool& rated) {
    struct Entry {
        double standing = 0;
        std::string_view name; ///< At hand, since many players of a large pool are level.
        PlayerNumber number = 0;
    };
    std::set<std::u32string> retired;
    for (const std::string& name : rated.request.listing.retired) {
        retired.insert(name_key(unguarded(name)));
    }
    const auto is_retired = [&](const Person& person) {
        return !retired.empty() && (retired.contains(name_key(listed_name(person))) ||
                                    (!person.id.empty() && retired.contains(name_key(person.id))));
    };
    std::vector<Entry> entries;
    for (PlayerNumber number = 0; number < members.size(); ++number) {
        if (members[number].games() >= std::max(rated.request.listing.min_games, 1) &&
            is_active(rated.replay.members()[number], rated.request) &&
            !is_retired(rated.pool.directory[number])) {
            entries.push_back({rated.replay.system().standing(members[number].player),
                               listed_name(rated.pool.directory[number]), number});
        }
    }
    std::ranges::sort(entries, [](const Entry& one, const Entry& other) {
        return std::tie(other.standing, one.name, one.number) <
               std::tie(one.standing, other.name, other.number);
    });
    Ranking ranking{.ranks = std::vector<std::size_t>(members.size())};
    for (std::size_t place = 0; place < entries.size(); ++place) {
        const bool level = place > 0 && entries[place].standing == entries[place - 1].standing;
        ranking.ranks[entries[place].number] =
            level ? ranking.ranks[ranking.order.back()] : place + 1;
        ranking.order.push_back(entries[place].number);
    }
    return ranking;
}

std::vector<std::size_t> places_in(const Ranking& ranking, std::span<const Replay::Member> members,
                                   const Request& request, Date day,
                                   const std::function<bool(PlayerNumber)>& was_provisional) {
    std::vector<bool> is_provisional;
    std::vector<PlayerNumber> active;
    for (const PlayerNumber number : ranking.order) {
        if (!is_idle(members[number], request, day)) {
            active.push_back(number);
            is_provisional.push_back(was_provisional(number));
        }
    }
    // In a new club everybody is provisional, and one regular alone makes no ranking.
    const bool ranks_all = std::count(is_provisional.begin(), is_provisional.end(), false) < 2;
    std::vector<std::size_t> places(ranking.ranks.size());
    PlayerNumber last = no_player;
    for (std::size_t index = 0, count = 0; index < active.size(); ++index) {
        if (const PlayerNumber number = active[index]; ranks_all || !is_provisional[index]) {
            const bool level = ++count > 1 && ranking.ranks[number] == ranking.ranks[last];
            places[number] = level ? places[last] : count;
            last = number;
        }
    }
    return places;
}

void add_waiting(LadderReport& report, const RatedPool& rated, const Roster* roster) {
    const auto add = [&](const Person& person) {
        Player own;
        if (person.listed != nullptr) {
            apply_listing(*person.listed, rated.rules.setup.context.speed, own);
        }
        report.waiting.push_back(
            {listed_name(person), person.id,
             own.rating || rated.rules.start ? own.rating : person.first_rating, own.rd,
             state_of(person)});
    };
    std::set<const ListedPlayer*> entered;
    for (PlayerNumber number = 0; number < rated.replay.members().size(); ++number) {
        const Person& person = rated.pool.directory[number];
        if (person.listed != nullptr) {
            entered.insert(person.listed);
        }
        if (rated.replay.members()[number].games() == 0 &&
            (person.listed != nullptr || (person.first_rating && !rated.rules.start))) {
            add(person);
        }
    }
    for (const ListedPlayer& row :
         roster != nullptr ? std::span(roster->players) : std::span<const ListedPlayer>()) {
        if (!row.states_title && !entered.contains(&row)) { // FIDE's list has everybody
            add({{row.name, row.id}, &row});
        }
    }
}

Result<void> add_list(LadderReport& report, const RatedPool& rated, const Ranking& ranking,
                      Watch& watch) {
    const Request& request = rated.request;
    std::size_t away = 0;
    for (const Replay::Member& member : rated.replay.members()) {
        report.pool_size += member.games() > 0 ? 1 : 0;
        away += member.games() > 0 && !is_active(member, request) ? 1 : 0;
    }
    if (away > 0) {
        report.notes.add(fmt::format("Not listed: {} without a game since {}.",
                                     count_of(away, "player"),
                                     to_string(*request.listing.active_since)));
    }
    report.idle_days = request.listing.idle_days;
    const auto standings = places_in(
        ranking, rated.replay.members(), request, rated.replay.list_time().date,
        [&](PlayerNumber number) { return rated.replay.is_listed_as_provisional(number); });
    const std::size_t shown = std::min<std::size_t>(
        ranking.order.size(), request.listing.top ? *request.listing.top : ranking.order.size());
    report.players.reserve(shown);
    for (const PlayerNumber number : std::span(ranking.order).first(shown)) {
        report.players.push_back(rung_of(number, rated, ranking, standings));
    }

    KFACTOR_TRY(const auto chosen, watch.chosen());
    tsl::robin_map<PlayerNumber, std::size_t> places; // a player may be named twice
    report.courses.reserve(chosen.size());
    for (const PlayerNumber number : chosen) {
        Watch::Record& record = watch.record_of(number);
        const auto [place, is_first] = places.try_emplace(number, report.courses.size());
        report.courses.push_back(is_first ? Course{rung_of(number, rated, ranking, standings),
                                                   std::move(record.rows),
                                                   record.rivals.list(rated.pool.directory)}
                                          : report.courses[place->second]);
    }
    if (chosen.size() == 2 && chosen[0] != chosen[1]) {
        report.head_to_head = {watch.record_of(chosen[0]).rivals.against(chosen[1]),
                               forecast_between(chosen[0], chosen[1], rated)};
    }
    return {};
}

Result<void> arrange_list(LadderReport& report, const Listing& listing) {
    using enum Listing::Key;
    const Sortable list{{rating, name, change, games, wins, draws, losses, peak, last_game},
                        [&](std::size_t place, Listing::Key key) {
                            return rung_value(report.players[place], key);
                        }};
    KFACTOR_TRY(const Arrangement wanted, arrangement_of(report.players.size(), list, listing));
    if (wanted.selection.empty()) {
        return {};
    }
    report.selection = wanted.selection;
    keep_places(report.players, wanted.places);
    if (report.week) {
        for (std::size_t& mover : report.week->movers) {
            mover = std::ranges::find(wanted.places, mover) - wanted.places.begin();
        }
        std::erase(report.week->movers, wanted.places.size());
    }
    return {};
}

} // namespace kfactor::detail
