#pragma once

#include "kfactor/systems/system.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <utility>

namespace kfactor::detail {

/// A game of two players in 20 bytes, since a hundred million may wait to be sorted.
struct PoolGame {
    std::uint32_t white = 0;
    std::uint32_t black = 0;
    /// In playing order, as far as the files tell it. No two games share it and sorting keeps it,
    /// so it is the key to whatever only some pools have: scores, a venue, further players.
    std::uint32_t position = 0;
    std::uint32_t date : 21 = 0;
    std::uint32_t round : 11 = 0;
    std::uint32_t second : 17 = 0;
    std::uint32_t white_halves : 2 = 0;
    std::uint32_t black_halves : 2 = 0;
    std::uint32_t status : 2 = 0;
    std::uint32_t dated : 1 = 0; ///< If not, the time is that of the game before.
    std::uint32_t sides_known : 1 = 0;
    std::uint32_t white_is_bot : 1 = 0;
    std::uint32_t black_is_bot : 1 = 0;

    static PoolGame of(const Duel& duel) {
        PoolGame game{.white_halves = static_cast<unsigned>(duel.result.white) & 3U,
                      .black_halves = static_cast<unsigned>(duel.result.black) & 3U,
                      .status = static_cast<unsigned>(duel.result.status) & 3U,
                      .dated = duel.when.date.known(),
                      .sides_known = duel.colours_known,
                      .white_is_bot = duel.bots.white,
                      .black_is_bot = duel.bots.black};
        game.set_time(duel.when);
        return game;
    }

    void set_time(Moment when) {
        date =
            static_cast<std::uint32_t>(when.date.year << 9 | when.date.month << 5 | when.date.day) &
            0x1FFFFFU;
        round = static_cast<std::uint32_t>(when.round) & 0x7FFU;
        second = static_cast<std::uint32_t>(when.second) & 0x1FFFFU;
    }

    Moment when() const {
        return {{static_cast<int>(date >> 9), static_cast<int>(date >> 5 & 15),
                 static_cast<int>(date & 31)},
                static_cast<int>(second),
                static_cast<int>(round)};
    }

    PairResult result() const {
        return {static_cast<Score>(white_halves), static_cast<Score>(black_halves),
                static_cast<Status>(status)};
    }

    Duel duel() const {
        return {result(), sides_known != 0, when(), {white_is_bot != 0, black_is_bot != 0}};
    }

    std::uint64_t time() const {
        return std::uint64_t{date} << 28 | std::uint64_t{second} << 11 | round;
    }
};

static_assert(sizeof(PoolGame) == 20);

/// The games of a pool. Reading fills it; replay and tuning only go through it.
class GameTable {
public:
    static constexpr std::size_t most_games = 4'000'000'000;

    /// Adds a game at the next position.
    const PoolGame& add(PoolGame game) {
        game.position = positions_++;
        return rows_.emplace_back(game);
    }

    std::uint32_t next_position() const { return positions_; }

    /// Reverses the playing order of the games from position `first` on, before any is removed.
    void turn_round(std::uint32_t first);

    /// Where `turn_round` moves a position.
    std::uint32_t mirrored(std::uint32_t position, std::uint32_t first) const {
        return first + (positions_ - 1 - position);
    }

    void sort_by_time();

    /// `keep` may change the game that it is given.
    template <class Keep>
    void keep_if(Keep keep) {
        auto kept = rows_.begin();
        for (PoolGame game : rows_) {
            if (keep(game)) {
                *kept++ = game;
            }
        }
        rows_.erase(kept, rows_.end());
    }

    void clear() { *this = {}; }

    std::size_t size() const { return rows_.size(); }
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }

private:
    std::deque<PoolGame> rows_; ///< A deque grows without a second copy.
    std::uint32_t positions_ = 0;
};

} // namespace kfactor::detail
