#pragma once

#include "pool/directory.hpp"
#include "pool/game_table.hpp"

#include <span>
#include <vector>

namespace kfactor::detail {

/// Puts a game's sides in the order of their names where the file's order may follow the result:
/// winner and loser, places, or the ranks of a crosstable without colours.
class SidesByName {
public:
    explicit SidesByName(const Directory& directory) : directory_(directory) {}

    PoolGame pair_of(PoolGame game) const {
        if (may_tell_result(game) && precedes(game.black, game.white)) {
            turn_round(game);
        }
        return game;
    }

    /// The seats last until the next call.
    std::span<const PoolSeat> group_of(const PoolGame& game, std::span<const PoolSeat> seats);

private:
    static bool may_tell_result(const PoolGame& game) {
        return game.sides_known == 0 && game.plain_sides == 0;
    }

    static void turn_round(PoolGame& game);
    bool precedes(PlayerNumber one, PlayerNumber other) const;

    const Directory& directory_;
    std::vector<PoolSeat> seats_;
    std::vector<PlayerNumber> leaders_; ///< By side, the player whose name comes first.
};

} // namespace kfactor::detail
