#pragma once

#include "formats/tables/reading.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace kfactor::detail {

/// Reads a table whose rows are two players and the first one's wins, draws and losses.
class CountRows {
public:
    Result<bool> add(const Reading& reading, RowCells cells, const GameRecord& game,
                     GameSink& sink);
    Result<void> finish(const Reading& reading, GameSink& sink) const;

private:
    struct Counts {
        std::size_t line = 0;
        std::array<std::string, 2> names;
        std::array<std::uint32_t, 3> by_score{}; ///< Losses, draws and wins.
        bool neutral = false;
    };

    static Result<Counts> read(const Reading& reading, std::size_t line, RowCells cells);
    static void deliver(const Reading& reading, const Counts& counts, GameSink& sink);

    /// Of a table by player, until it is known whether each pair stands twice.
    std::vector<Counts> held_;
};

} // namespace kfactor::detail
