#pragma once

#include "kfactor/formats/games.hpp"
#include "kfactor/model/error.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kfactor::detail {

/// Reads a table whose rows are two players and the first one's wins, draws and losses.
class CountRows {
public:
    using Line = std::span<const std::string_view>;

    /// Nothing if the header is not of such a table.
    static std::optional<CountRows> under(Line header);

    void add(std::size_t line, Line cells, GameSink& sink);
    Result<void> finish(GameSink& sink);

private:
    struct Counts {
        std::size_t line = 0;
        std::array<std::string, 2> names;
        std::array<std::uint32_t, 3> by_score{}; ///< Losses, draws and wins.
        bool neutral = false;
    };

    Result<Counts> read(std::size_t line, Line cells) const;
    void deliver(const Counts& counts, GameSink& sink) const;

    std::vector<std::string> header_;
    std::array<std::size_t, 2> names_{};
    std::array<std::optional<std::size_t>, 3> by_score_;
    std::optional<std::size_t> neutral_;
    bool by_player_ = false;   ///< Each pair may stand twice, once for either player.
    std::vector<Counts> held_; ///< Until it is known whether they do.
};

} // namespace kfactor::detail
