#pragma once

#include "pool/games_by_spelling.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace kfactor::detail::fit {

/// The games of two players on one ground, as `one` sees them. `one` is the lower number.
struct PairTally {
    std::uint32_t one = 0;
    std::uint32_t other : 30 = 0;
    std::int32_t host : 2 = 0; ///< 1 if `one` is at home, -1 if `other` is.
    std::uint32_t wins = 0;
    std::uint32_t draws = 0;
    std::uint32_t losses = 0;

    double games() const { return 1.0 * wins + draws + losses; }
    double points() const { return wins + draws / 2.0; }
};

/// Those of two players' games that came in pairs: from one opening, with colours swapped.
struct PairedTally {
    std::uint32_t one = 0;
    std::uint32_t other = 0;
    bool hosted = false; ///< Whether their tallies have hosts.
    /// By the half points that `one` scored with White, and with Black.
    std::array<std::array<std::uint32_t, 3>, 3> counts{};

    double size() const;
};

/// A pool without the order of its games: players by name, and tallies by player.
struct Tallies {
    std::vector<PlayerNumber> players;
    std::vector<PairTally> pairs;
    std::vector<PairedTally> paired; ///< Their games are in `pairs` too.

    std::span<const PairTally> between(std::uint32_t one, std::uint32_t other) const;
};

Tallies tallies_of(const PlayerPool& pool, bool with_hosts);

/// The last step of `tallies_of`: takes the partners of those players who evidently played pairs.
void add_paired(Tallies& tallies, const PlayerPool& pool, std::span<const std::uint32_t> place_of,
                bool with_hosts);

/// How a player stands to the largest group in which everybody, through others, took points from
/// everybody. Only that group has finite ratings.
enum class Link : std::uint8_t { within, above, below, indirect, none };

std::vector<Link> links_of(const Tallies& tallies);

/// Keeps the players who are within, and their games among themselves.
void keep_within(std::span<const Link> links, Tallies& tallies);

/// Adds a last player, with whom everybody has one draw.
void add_average_player(Tallies& tallies);

} // namespace kfactor::detail::fit
