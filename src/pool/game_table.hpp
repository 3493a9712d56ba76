#pragma once

#include "model/playing_order.hpp"
#include "pool/duplicates.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// How far a loop over games looks ahead, so that a player's record arrives from memory in time.
inline constexpr std::size_t games_ahead = 8;

/// A game of two players in 20 bytes, since a hundred million may wait to be sorted.
struct PoolGame {
    std::uint32_t white = 0;
    std::uint32_t black = 0;
    /// In playing order, as far as the files tell it. No two games share it and sorting keeps it,
    /// so it is the key to whatever only some pools have: scores, a venue, further players.
    std::uint32_t position = 0;
    std::uint32_t date : 21 = 0; ///< In UTC, as the second is.
    std::uint32_t zone : 11 = 0; ///< Minutes, in two's complement.
    std::uint32_t second : 17 = 0;
    std::uint32_t white_halves : 2 = 0;
    std::uint32_t black_halves : 2 = 0;
    std::uint32_t status : 2 = 0;
    std::uint32_t dated : 1 = 0; ///< If not, the time is that of the game before.
    std::uint32_t sides_known : 1 = 0;
    std::uint32_t white_is_bot : 1 = 0;
    std::uint32_t black_is_bot : 1 = 0;
    std::uint32_t neutral : 1 = 0;
    std::uint32_t plain_sides : 1 = 0;
    std::uint32_t fixture : 1 = 0;
    std::uint32_t has_extras : 1 = 0;

    // Games are filled in where they will stay: a copy of fields just written stalls the processor.
    void set(const Duel& duel, bool is_fixture) {
        const Moment instant = duel.when.zone == 0 ? duel.when : in_zone(duel.when, 0);
        const Date day = instant.date;
        date = static_cast<std::uint32_t>(day.year << 9 | day.month << 5 | day.day) & 0x1FFFFFU;
        zone = static_cast<std::uint32_t>(duel.when.zone) & 0x7FFU;
        second = static_cast<std::uint32_t>(instant.second) & 0x1FFFFU;
        white_halves = static_cast<unsigned>(duel.result.white) & 3U;
        black_halves = static_cast<unsigned>(duel.result.black) & 3U;
        status = static_cast<unsigned>(duel.result.status) & 3U;
        dated = day.known();
        sides_known = duel.colours_known;
        white_is_bot = duel.bots.white;
        black_is_bot = duel.bots.black;
        neutral = duel.terms.neutral;
        plain_sides = duel.terms.plain_sides;
        fixture = is_fixture;
    }

    Moment when() const {
        const Moment instant{{static_cast<int>(date >> 9), static_cast<int>(date >> 5 & 15),
                              static_cast<int>(date & 31)},
                             static_cast<int>(second)};
        return zone == 0 ? instant : in_zone(instant, static_cast<int>(zone ^ 0x400U) - 0x400);
    }

    PairResult result() const {
        return {static_cast<Score>(white_halves), static_cast<Score>(black_halves),
                static_cast<Status>(status)};
    }

    /// Whether the first side is at home, or has White's advantage.
    bool hosted() const { return sides_known != 0 && neutral == 0; }

    Duel duel() const {
        return {result(),
                sides_known != 0,
                when(),
                {white_is_bot != 0, black_is_bot != 0},
                {.neutral = neutral != 0, .plain_sides = plain_sides != 0}};
    }

    std::uint64_t time() const { return std::uint64_t{date} << 17 | second; }

    void set_time(std::uint64_t time) {
        date = time >> 17 & 0x1FFFFFU;
        second = time & 0x1FFFFU;
    }
};

static_assert(sizeof(PoolGame) == 20);

/// A game's round, which orders it among the games of its event and instant.
struct PoolRound {
    static constexpr std::uint32_t most_events = 1U << 14;

    std::uint32_t rank : 18 = 0; ///< As a `Moment` has it.
    std::uint32_t event : 14 = 0;

    bool precedes(PoolRound other) const {
        const bool count_down = may_be_draw(rank) && may_be_draw(other.rank);
        return event == other.event && rank != 0 &&
               (count_down ? rank > other.rank : rank < other.rank);
    }
};

/// One player of a game of more than two. Partners stand next to each other.
struct PoolSeat {
    std::uint32_t player = 0;
    std::uint16_t side = 0;
    std::uint16_t place = 0;
};

/// What only some games have. A pool without such games keeps none.
struct GameExtras {
    double k = 0;       ///< 0 for the players' own.
    double margin = -1; ///< Negative if unknown.
    std::size_t first_seat = 0;
    std::uint32_t seats = 0;  ///< 0 in a game of two.
    std::uint32_t season = 0; ///< Equal for one season's games; 0 if the game names none.
    std::uint32_t line = 0;
    std::uint16_t file = 0;
    std::int16_t handicap = 0;
    std::uint32_t times = 1;
};

/// A game with all that is known of it.
struct Match {
    Duel duel;
    std::uint32_t season = 0;
    std::span<const PoolSeat> seats;
};

/// The seats of a game of two.
inline std::array<PoolSeat, 2> seats_of(std::uint32_t white, std::uint32_t black,
                                        PairResult result) {
    return {{{white, 0, static_cast<std::uint16_t>(result.white < result.black)},
             {black, 1, static_cast<std::uint16_t>(result.black < result.white)}}};
}

/// The games of a pool. Reading fills it; replay and tuning only go through it.
class GameTable {
public:
    static constexpr std::size_t most_games = 4'000'000'000;

    /// Adds a game at the next position.
    PoolGame& add(const PoolGame& game) {
        PoolGame& added = rows_.emplace_back(game);
        added.position = positions_++;
        return added;
    }

    PoolGame& add(PoolGame game, GameExtras extras, std::span<const PoolSeat> seats);

    /// For a game that has them.
    GameExtras& extras_of(const PoolGame& game) { return extras_[game.position]; }
    std::span<PoolSeat> group_of(const PoolGame& game);
    std::span<const PoolSeat> group_of(const PoolGame& game) const {
        if (game.has_extras == 0) {
            return {};
        }
        return std::span(seats_).subspan(extras_[game.position].first_seat,
                                         extras_[game.position].seats);
    }

    /// For the game that was added last. They are kept until `drop_labels`.
    void label(Mark mark, PoolRound round) {
        if (mark.kind() != Mark::Kind::none) {
            marks_.put(positions_ - 1, mark);
        }
        if (round.rank != 0) {
            rounds_.put(positions_ - 1, round);
        }
    }

    Mark mark_of(const PoolGame& game) const { return marks_.at(game.position); }
    PoolRound round_of(const PoolGame& game) const { return rounds_.at(game.position); }

    void drop_labels() {
        marks_ = {};
        rounds_ = {};
    }

    /// How many games the row stands for.
    std::uint32_t times_of(const PoolGame& game) const {
        return game.has_extras != 0 ? extras_[game.position].times : 1;
    }

    /// 0 if the game has not kept it.
    std::uint32_t line_of(const PoolGame& game) const {
        return game.has_extras != 0 ? extras_[game.position].line : 0;
    }

    /// The seats of a game of two are put in `pair`.
    Match match_of(const PoolGame& game, std::array<PoolSeat, 2>& pair) const;

    /// How many games lie before that day, once they are sorted.
    std::size_t count_before(Date day) const;

    std::uint32_t next_position() const { return positions_; }

    /// Reverses the playing order of the games from position `first` on, before any is removed.
    void turn_round(std::uint32_t first);

    /// Where `turn_round` moves a position.
    std::uint32_t mirrored(std::uint32_t position, std::uint32_t first) const {
        return first + (positions_ - 1 - position);
    }

    void put_in_playing_order();

    /// `keep` may change the game that it is given.
    template <class Keep>
    void keep_if(Keep keep) {
        auto kept = rows_.begin();
        for (PoolGame& game : rows_) {
            if (keep(game)) {
                if (&*kept != &game) {
                    *kept = game;
                }
                ++kept;
            }
        }
        rows_.erase(kept, rows_.end());
    }

    std::size_t size() const { return rows_.size(); }
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }

private:
    /// A value for each position, up to the last that has one.
    template <class Value>
    class ByPosition {
    public:
        void put(std::uint32_t position, Value value) {
            for (; size_ <= position; ++size_) {
                values_.push_back(size_ == position ? value : Value());
            }
        }

        Value at(std::uint32_t position) const {
            return position < size_ ? values_[position] : Value();
        }
        bool empty() const { return size_ == 0; }

        void reverse(std::uint32_t first, std::uint32_t end) {
            if (size_ > first) {
                values_.resize(size_ = end);
                std::reverse(values_.begin() + static_cast<std::ptrdiff_t>(first), values_.end());
            }
        }

    private:
        std::deque<Value> values_;
        std::uint32_t size_ = 0; ///< A deque is slow to tell its own.
    };

    void order_rounds();

    std::deque<PoolGame> rows_; ///< A deque grows without a second copy.
    std::uint32_t positions_ = 0;
    std::deque<GameExtras> extras_; ///< By position, up to the last game that has any.
    std::vector<PoolSeat> seats_;
    ByPosition<Mark> marks_;
    ByPosition<PoolRound> rounds_;
};

} // namespace kfactor::detail
