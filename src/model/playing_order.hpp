#pragma once

#include "kfactor/model/date.hpp"
#include "kfactor/model/game.hpp"

#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

// Games are played in the order of their instants, then of their rounds, then of the file.
namespace kfactor::detail {

/// Counts the steps of a series, to tell which way it runs.
template <class Value>
class Direction {
public:
    void step_to(Value value) {
        if (std::exchange(has_begun_, true)) {
            forward_ += last_ < value ? 1 : 0;
            backward_ += value < last_ ? 1 : 0;
        }
        last_ = value;
    }

    void start_again() { has_begun_ = false; }

    Value last() const { return last_; }
    bool has_steps() const { return forward_ + backward_ > 0; }

    /// A few corrected rows do not change the direction, and a shuffled file has none.
    bool is_backward() const { return backward_ > 4 * forward_; }

private:
    Value last_{};
    bool has_begun_ = false;
    std::size_t forward_ = 0;
    std::size_t backward_ = 0;
};

/// Follows the times of a file's games, to tell whether it runs newest first.
template <class Time>
class Timeline {
public:
    /// The time by which to sort the next game: an undated one follows the one before it.
    Time place(Time when, bool dated, int round, std::uint32_t event) {
        if (dated) {
            times_.step_to(when);
            if (round != 0) {
                if (std::exchange(event_, event) != event) {
                    rounds_.start_again();
                }
                rounds_.step_to(round);
            }
        }
        return times_.last();
    }

    /// The rounds tell only where all games have one time.
    bool newest_first() const {
        return times_.has_steps() ? times_.is_backward() : rounds_.is_backward();
    }

private:
    Direction<Time> times_;
    Direction<int> rounds_; ///< Within each event.
    std::uint32_t event_ = 0;
};

/// A `Moment`'s round is a stage, followed by this many bits for a game or board: the 2 of "7.2".
inline constexpr int bits_within_stage = 7;

/// The stage at which everybody meets everybody in a group. Those below it are for qualifying.
inline constexpr int group_stage = 12;

inline constexpr int final_stage = 2046;

/// The stage of a knockout with that many players left.
constexpr int stage_of_last(unsigned players) {
    return players <= 2 ? final_stage : final_stage - static_cast<int>(std::bit_width(players - 1));
}

/// In place of the game, for a round such as "R16". Only the event's other rounds tell whether it
/// is the sixteenth or that of the last sixteen.
inline constexpr int number_or_draw = (1 << bits_within_stage) - 1;

constexpr bool may_be_draw(int round) {
    return (round & number_or_draw) == number_or_draw;
}

constexpr bool is_group_stage(int round) {
    return round >> bits_within_stage == group_stage;
}

/// What orders a game among those of its instant. Equal numbers mean the same event or player.
struct Turn {
    std::uint32_t event = 0;
    int round = 0; ///< As a `Moment` has it.
    std::uint32_t first = 0;
    std::uint32_t second = 0;
};

/// The indices of one instant's games in playing order. An event's games change places only with
/// each other, and not at all if its rounds start again. A game without a round stays in place.
std::vector<std::uint32_t> order_by_rounds(std::span<const Turn> turns);

struct TimedTurn {
    Moment when;
    Turn turn;
};

/// The indices of a file's games in playing order.
std::vector<std::uint32_t> playing_order(std::span<const TimedTurn> games, bool may_run_backward);

template <class Item>
void rearrange(std::vector<Item>& items, std::span<const std::uint32_t> order) {
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const std::uint32_t index : order) {
        sorted.push_back(std::move(items[index]));
    }
    items = std::move(sorted);
}

/// Of one of a player's games.
TimedTurn turn_of(const Game& game);

/// Where a log's events have ids, its rows stand in playing order, even if a later event is first.
inline bool has_event_id(const Game& game) {
    return game.event.logged > 0 && game.event.number > 0;
}

/// For one player's games.
void put_in_playing_order(std::vector<Game>& games);

} // namespace kfactor::detail
