#pragma once

#include "kfactor/model/tournament.hpp"

#include <cstdint>
#include <tuple>
#include <utility>

namespace kfactor::detail {

/// A game in 20 bytes, since a hundred million may wait to be sorted.
struct KeptGame {
    std::uint32_t white = 0;
    std::uint32_t black = 0;
    std::uint32_t position = 0; ///< In playing order, as far as the files tell it.
    std::uint32_t date = 0;
    std::uint32_t second : 17 = 0;
    std::uint32_t white_halves : 2 = 0;
    std::uint32_t black_halves : 2 = 0;
    std::uint32_t dated : 1 = 0; ///< If not, the time is that of the game before.
    std::uint32_t sides_known : 1 = 0;

    void set_time(Moment when) {
        date =
            static_cast<std::uint32_t>(when.date.year << 9 | when.date.month << 5 | when.date.day);
        second = static_cast<std::uint32_t>(when.second) & 0x1FFFFU;
    }

    Moment when() const {
        return {{static_cast<int>(date >> 9), static_cast<int>(date >> 5 & 15),
                 static_cast<int>(date & 31)},
                static_cast<int>(second)};
    }

    PairResult result() const {
        return {static_cast<Score>(white_halves), static_cast<Score>(black_halves)};
    }

    std::uint64_t time() const { return std::uint64_t{date} << 17 | second; }

    friend bool operator<(const KeptGame& one, const KeptGame& other) {
        return std::pair(one.time(), one.position) < std::pair(other.time(), other.position);
    }
};
static_assert(sizeof(KeptGame) == 20);

} // namespace kfactor::detail
