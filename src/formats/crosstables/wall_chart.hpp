#pragma once

#include "formats/values/results.hpp"
#include "kfactor/model/tournament.hpp"

#include <vector>

// TRF and crosstables list each game twice, once on each player's line.
namespace kfactor::detail {

/// One round on one player's line.
struct ChartEntry {
    int round = 0;    ///< From 1. In a round-robin grid, which of the meetings of the two it is.
    int opponent = 0; ///< The opponent's number; 0 for none.
    Colour colour = Colour::unknown;
    OwnResult result;
    char unknown_result = 0; ///< The letter that stands in place of a result.
};

struct ChartLine {
    std::size_t line = 0;
    int number = 0;
    Entrant entrant;
    std::vector<ChartEntry> entries;
};

enum class Rounds : std::uint8_t { known, unknown };

/// Fills in the entrants and pairings, and records where the two sides of a game disagree.
void pair_up(std::vector<ChartLine> lines, Rounds rounds, Tournament& tournament);

} // namespace kfactor::detail
