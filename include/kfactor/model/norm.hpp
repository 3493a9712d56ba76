#pragma once

#include "kfactor/model/game.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// FIDE's title norms: B.01, as from 1 January 2024.
namespace kfactor {

enum class NormTitle : std::uint8_t { gm, im, wgm, wim };

enum class PairingSystem : std::uint8_t {
    swiss,
    round_robin,
    double_round_robin,
    team_championship, ///< A World or continental one.
    world_cup,
    team, ///< Any other team event, such as a league.
};

/// "GM".
std::string_view to_string(NormTitle title);

/// "round-robin".
std::string_view to_string(PairingSystem pairing);

struct NormCondition {
    std::string article;
    std::string what;
    std::string found;
    std::string needed;
    bool met = false;
    std::string lack; ///< What is wrong if it is not met: "too few games".
};

/// What the opponents who are not yet known must be, for one score from the games to play.
struct NormDemand {
    double score = 0;
    std::optional<int> rating;       ///< The least, on average; none for any.
    int strong = 0;                  ///< So many of them hold one of the titles that count most.
    int titled = 0;                  ///< So many hold any title that counts, those included.
    std::vector<std::string> barred; ///< Federations from which they may not all be.
};

struct Norm {
    NormTitle title = NormTitle::gm;
    bool achieved = false;
    // Of the games used or, without a norm, of all that count.
    int games_counted = 0;
    double score = 0;
    std::optional<int> average_opponent;
    std::optional<int> performance;
    std::vector<NormCondition> conditions;

    std::vector<std::size_t>
        ignored;               ///< Rounds, counted from 0, that 1.4.1e and f let it leave out.
    int length = 0;            ///< The games that it adds toward the 27.
    bool rests_on_bye = false; ///< By 1.4.1c, which an application may use once.
    bool rests_on_exemption = false;
    /// If there are any, the host is not known, and this is a norm unless one of these is it.
    std::vector<std::string> barred_hosts;
    std::vector<std::string>
        open_points; ///< Where another reading of the rules gives another verdict.

    std::optional<double> score_needed; ///< None if nothing is left to play, or nothing is enough.
    int games_ahead = 0;                ///< The next games from which that score is needed.
    std::vector<NormDemand> demands;    ///< If some opponents are not yet known.
    std::string verdict;                ///< One sentence.
};

} // namespace kfactor
