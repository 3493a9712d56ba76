#include "pool/sides_by_name.hpp"

#include "systems/system.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace kfactor::detail {

std::span<const PoolSeat> SidesByName::group_of(const PoolGame& game,
                                                std::span<const PoolSeat> seats) {
    if (!may_tell_result(game)) {
        return seats;
    }
    leaders_.assign(std::ranges::max(seats, {}, &PoolSeat::side).side + 1U, no_player);
    for (const PoolSeat& seat : seats) {
        PlayerNumber& leader = leaders_[seat.side];
        leader = leader == no_player || precedes(seat.player, leader) ? seat.player : leader;
    }
    seats_.assign(seats.begin(), seats.end());
    std::ranges::stable_sort(seats_, [&](const PoolSeat& one, const PoolSeat& other) {
        return precedes(leaders_[one.side], leaders_[other.side]);
    });
    return seats_;
}

void SidesByName::turn_round(PoolGame& game) {
    Duel duel = game.duel();
    std::swap(duel.result.white, duel.result.black);
    std::swap(duel.bots.white, duel.bots.black);
    std::swap(game.white, game.black);
    const bool dated = game.dated != 0; // an undated game has the time of the one before
    game.set(duel, game.fixture != 0);
    game.dated = dated;
}

bool SidesByName::precedes(PlayerNumber one, PlayerNumber other) const {
    return std::tie(listed_name(directory_[one]), directory_[one].id, one) <
           std::tie(listed_name(directory_[other]), directory_[other].id, other);
}

} // namespace kfactor::detail
