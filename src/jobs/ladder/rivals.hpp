#pragma once

#include "kfactor/jobs/club.hpp"
#include "pool/match_rater.hpp"

namespace kfactor::detail {

/// One player's record against each opponent. Of two in a game, the better placed has won.
class Rivals {
public:
    void see(const Move& own, std::span<const Move> moves);

    Rival against(PlayerNumber opponent) const;

    /// The twenty most often met, and then the rest as one.
    std::vector<Rival> list(const Directory& directory) const;

private:
    tsl::robin_map<PlayerNumber, std::array<int, 3>> counts_; ///< By half points.
};

/// "Ann & Bob".
std::string side_name(std::span<const Move> side, const Directory& directory);

} // namespace kfactor::detail
