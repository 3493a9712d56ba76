#include "jobs/ladder/results.hpp"
#include "jobs/list_order.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

bool is_active(const Replay::Member& member, const Request& request) {
    return !request.listing.active_since || member.last_game >= *request.listing.active_since;
}

Rung rung_of(PlayerNumber number, const RatedPool& rated, const Ranking& ranking) {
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
            person.id};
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
    std::vector<Entry> entries;
    for (PlayerNumber number = 0; number < members.size(); ++number) {
        if (members[number].games() >= std::max(rated.request.listing.min_games, 1) &&
            is_active(rated.replay.members()[number], rated.request)) {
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
    const std::size_t shown = std::min<std::size_t>(
        ranking.order.size(), request.listing.top ? *request.listing.top : ranking.order.size());
    report.players.reserve(shown);
    for (const PlayerNumber number : std::span(ranking.order).first(shown)) {
        report.players.push_back(rung_of(number, rated, ranking));
    }

    KFACTOR_TRY(const auto chosen, watch.chosen());
    tsl::robin_map<PlayerNumber, std::size_t> places; // a player may be named twice
    report.courses.reserve(chosen.size());
    for (const PlayerNumber number : chosen) {
        Watch::Record& record = watch.record_of(number);
        const auto [place, is_first] = places.try_emplace(number, report.courses.size());
        report.courses.push_back(is_first ? Course{rung_of(number, rated, ranking),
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
