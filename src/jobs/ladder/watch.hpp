#pragma once

#include "kfactor/jobs/ladder.hpp"
#include "pool/directory.hpp"
#include "pool/game_table.hpp"

#include <map>
#include <utility>

namespace kfactor::detail {

/// Collects the games of the players whom the request may mean, as they are rated.
class Watch {
public:
    Watch(const Request& request, const Directory& directory);

    bool active() const { return !wanted_.empty(); }
    void see(const PoolGame& game, const LadderGame& rated);

    /// The course of each player named, without its rung; by the player's number.
    Result<std::vector<std::pair<std::uint32_t, std::vector<GameRow>>>> courses() const;

private:
    bool watches(std::uint32_t number);

    const Directory& directory_;
    std::vector<std::string> wanted_;
    std::vector<bool> watched_;
    std::map<std::uint32_t, std::vector<GameRow>> rows_;
};

} // namespace kfactor::detail
