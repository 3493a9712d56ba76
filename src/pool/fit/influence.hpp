#pragma once

#include "pool/fit/information.hpp"

namespace kfactor::detail::fit {

/// For each of some players, a column of the inverse of the information: a point more for one side
/// of a game moves that player's strength by the difference of the two sides' entries.
using Influences =
    std::function<std::optional<Bundle<players_at_once>>(std::span<const std::uint32_t> players)>;

/// Strengths are taken relative to the blend by `shares`. The information must outlive the result,
/// which is empty on failure. `progress` hears the share done, and says whether to go on.
Influences influences_in(Information& information, const Vector& shares, std::size_t players_wanted,
                         const std::function<bool(double)>& progress);

} // namespace kfactor::detail::fit
