#include "pool/game_table.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::detail {

void GameTable::turn_round(std::uint32_t first) {
    const auto start = rows_.begin() + static_cast<std::ptrdiff_t>(first);
    std::reverse(start, rows_.end());
    std::for_each(start, rows_.end(),
                  [&](PoolGame& game) { game.position = mirrored(game.position, first); });
}

void GameTable::sort_by_time() {
    const auto earlier = [](const PoolGame& one, const PoolGame& other) {
        return std::pair(one.time(), one.position) < std::pair(other.time(), other.position);
    };
    if (!std::is_sorted(rows_.begin(), rows_.end(), earlier)) {
        std::sort(rows_.begin(), rows_.end(), earlier);
    }
}

} // namespace kfactor::detail
