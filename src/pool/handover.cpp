#include "pool/handover.hpp"

#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {
namespace {

/// Gives a group's seats their players. An empty chair is dropped; with it may go the last
/// opponent.
std::span<PoolSeat> seat_players(GameTable& table, PoolGame& game,
                                 std::span<const PlayerNumber> player_of) {
    std::span<PoolSeat> seats = table.group_of(game);
    if (seats.empty()) {
        game.white = player_of[game.white];
        game.black = player_of[game.black];
        return {};
    }
    for (PoolSeat& seat : seats) {
        seat.player = player_of[seat.player];
    }
    seats =
        seats.first(seats.size() - std::ranges::remove(seats, no_player, &PoolSeat::player).size());
    table.extras_of(game).seats = static_cast<std::uint32_t>(seats.size());
    const bool opposed = !seats.empty() && seats.front().side != seats.back().side;
    game.white = opposed ? seats.front().player : no_player;
    game.black = opposed ? seats.back().player : no_player;
    return opposed ? seats : std::span<PoolSeat>();
}

/// A player who has two of the seats, or `no_player`.
PlayerNumber seated_twice(std::span<const PoolSeat> seats, std::vector<PlayerNumber>& scratch) {
    scratch.resize(seats.size());
    std::ranges::transform(seats, scratch.begin(), &PoolSeat::player);
    std::ranges::sort(scratch);
    const auto twice = std::ranges::adjacent_find(scratch);
    return twice == scratch.end() ? no_player : *twice;
}

std::string complaint_about(PlayerNumber player, std::span<const PoolSeat> seats,
                            const Directory& directory) {
    const auto first = std::ranges::find(seats, player, &PoolSeat::player);
    const auto second = std::ranges::find(first + 1, seats.end(), player, &PoolSeat::player);
    return fmt::format("{} is {}.", quote(listed_name(directory[player])),
                       first->side == second->side ? "on one side twice" : "on both sides");
}

void note_meetings(std::span<const PoolSeat> seats, Directory& directory) {
    for (std::size_t one = 0; directory.size() <= Meetings::most_players && one < seats.size();
         ++one) {
        directory.note_game(seats[one].player);
        for (const PoolSeat& other : seats.subspan(one + 1)) {
            directory.note_meeting(seats[one].player, other.player);
        }
    }
}

} // namespace

void keep_games(PlayerPool& pool, std::span<const PlayerNumber> player_of,
                std::span<const std::string> files, Findings& findings) {
    std::vector<PlayerNumber> scratch;
    pool.games.keep_if([&](PoolGame& game) {
        const std::span<const PoolSeat> seats = seat_players(pool.games, game, player_of);
        const PlayerNumber twice = seats.empty() ? no_player : seated_twice(seats, scratch);
        if (twice != no_player) {
            const GameExtras& extras = pool.games.extras_of(game);
            Findings found;
            found.damaged(extras.line, complaint_about(twice, seats, pool.directory));
            findings.append(found, extras.file < files.size() ? files[extras.file] : "", 0);
            return false;
        }
        pool.directory.note_meeting(game.white, game.black);
        const std::string_view reason = why_left_out(game.result().status, game.white, game.black);
        if (!reason.empty()) {
            findings.leave_out(reason);
            if (game.white == game.black && game.white != no_player) {
                pool.self_players.insert(game.white);
            }
            return false;
        }
        if (seats.empty()) {
            pool.directory.note_game(game.white);
            pool.directory.note_game(game.black);
        }
        pool.has_hosts |= game.hosted();
        if (game.has_extras != 0) {
            note_meetings(seats, pool.directory);
            pool.has_groups |= !seats.empty();
            pool.has_seasons |= pool.games.extras_of(game).season != 0;
            pool.with_own_k += pool.games.extras_of(game).k > 0 ? 1 : 0;
        }
        return true;
    });
}

void keep_fixtures(PlayerPool& pool, GameTable fixtures, std::span<const PlayerNumber> player_of) {
    std::vector<PlayerNumber> scratch;
    for (PoolGame game : fixtures) {
        const std::span<const PoolSeat> seats = seat_players(fixtures, game, player_of);
        if (seated_twice(seats, scratch) == no_player &&
            why_left_out(Status::played, game.white, game.black).empty()) {
            pool.fixtures.add(game, game.has_extras != 0 ? fixtures.extras_of(game) : GameExtras(),
                              seats);
        }
    }
}

} // namespace kfactor::detail
