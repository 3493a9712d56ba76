#pragma once

#include "jobs/history/lists.hpp"
#include "model/playing_order.hpp"

// What is decided about one list's games before they are rated.
namespace kfactor::detail {

/// As much of a game as those decisions need.
struct Sighting {
    Pick pick;
    TimedTurn turn;
    Date period;
    bool played = false;
    bool from_site = false;
    std::uint64_t round = 0;   ///< Equal for one round of one event, if both are named.
    std::uint64_t meeting = 0; ///< Equal for games that could be one.
    Encounter encounter;
    std::optional<double> rating;
    std::optional<double> change; ///< As published.
};

Sighting sighting_of(const OwnGame& own, Pick pick, bool nameless);

/// Leaves out the games that an earlier source has too, and returns for each source an earlier one
/// with which it shares a game, or itself.
std::vector<std::uint32_t> drop_overlaps(std::vector<Sighting>& games, std::size_t sources);

/// Parts the games of files that name nobody wherever one file cannot go on from another.
std::vector<std::vector<Sighting>> one_each(const std::vector<Sighting>& games,
                                            std::span<const Source> sources,
                                            std::span<const std::uint32_t> twins, bool pages_only);

/// Why the ratings of a log cannot be FIDE's, as a clause; empty if they can.
std::string_view why_not_fide(std::span<const Sighting> games, Speed speed);

} // namespace kfactor::detail
