#include "model/playing_order.hpp"

#include "model/digest.hpp"

#include <tsl/robin_map.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <map>
#include <numeric>

namespace kfactor::detail {
namespace {

struct ScatteredKey {
    std::size_t operator()(std::uint64_t key) const {
        return static_cast<std::uint32_t>(digest(0, key));
    }
};

/// Whether somebody has two opponents in one round, or comes back to a round to play it again.
bool rounds_start_again(std::span<const Turn> turns, std::span<const std::uint32_t> event) {
    struct Pairing {
        std::uint32_t opponent = 0;
        bool was_first = false;
    };
    constexpr std::size_t most_reserved = 1 << 16;
    // An archive asks this of every day, so the maps must not allocate for each game.
    tsl::robin_map<std::uint64_t, Pairing, ScatteredKey> pairings(
        std::min(4 * event.size(), most_reserved));
    tsl::robin_map<std::uint64_t, int, ScatteredKey> latest_rounds(
        std::min(4 * event.size(), most_reserved));
    const auto is_again = [&](int round, std::uint32_t player, Pairing pairing) {
        const bool comes_back = std::exchange(latest_rounds[player], round) != round;
        const auto [known, is_new] = pairings.try_emplace(
            std::uint64_t{player} << 24 | static_cast<std::uint64_t>(round), pairing);
        return !is_new && (known->second.opponent != pairing.opponent ||
                           (comes_back && known->second.was_first == pairing.was_first));
    };
    return std::ranges::any_of(event, [&](std::uint32_t index) {
        const Turn& turn = turns[index];
        return !is_group_stage(turn.round) && turn.first != turn.second &&
               (is_again(turn.round, turn.first, {turn.second, true}) ||
                is_again(turn.round, turn.second, {turn.first, false}));
    });
}

int number_of_round(int round) {
    const int stage = round >> bits_within_stage;
    return stage < stage_of_last(1024) ? std::max(stage - group_stage - 1, 0) : 0;
}

/// The least number of a round such as "R16" that counts the players left in this event.
int smallest_draw(std::span<const Turn> turns, std::span<const std::uint32_t> event) {
    constexpr int usual = 16;
    int highest_plain = 0;
    int highest = 0;
    for (const std::uint32_t index : event) {
        const int number = number_of_round(turns[index].round);
        highest = std::max(highest, number);
        highest_plain = std::max(highest_plain, may_be_draw(turns[index].round) ? 0 : number);
    }
    if (highest_plain > usual / 2 || highest < usual) {
        return std::numeric_limits<int>::max();
    }
    return highest_plain > 0 ? usual : 2;
}

} // namespace

std::vector<std::uint32_t> order_by_rounds(std::span<const Turn> turns) {
    std::vector<std::uint32_t> order(turns.size());
    std::iota(order.begin(), order.end(), 0U);
    std::map<std::uint32_t, std::vector<std::uint32_t>> events;
    for (const std::uint32_t index : order) {
        if (turns[index].round != 0) {
            events[turns[index].event].push_back(index);
        }
    }
    for (const auto& [event, places] : events) {
        const int smallest = smallest_draw(turns, places);
        const auto round_at = [&](std::uint32_t index) {
            const int round = turns[index].round;
            return may_be_draw(round) && number_of_round(round) >= smallest
                       ? stage_of_last(static_cast<unsigned>(number_of_round(round)))
                             << bits_within_stage
                       : round;
        };
        if (std::ranges::is_sorted(places, {}, round_at) || rounds_start_again(turns, places)) {
            continue;
        }
        std::vector<std::uint32_t> sorted = places;
        std::ranges::stable_sort(sorted, {}, round_at);
        for (std::size_t place = 0; place < places.size(); ++place) {
            order[places[place]] = sorted[place];
        }
    }
    return order;
}

std::vector<std::uint32_t> playing_order(std::span<const TimedTurn> games, bool may_run_backward) {
    Timeline<Moment> timeline;
    std::vector<Moment> instants;
    for (const auto& [when, turn] : games) {
        const Moment instant = in_zone({when.date, when.second, 0, when.zone}, 0);
        instants.push_back(timeline.place(instant, when.date.known(), turn.round, turn.event));
    }
    std::vector<std::uint32_t> by_time(games.size());
    std::iota(by_time.begin(), by_time.end(), 0U);
    if (may_run_backward && timeline.newest_first()) {
        std::ranges::reverse(by_time);
    }
    std::ranges::stable_sort(by_time, {}, [&](std::uint32_t index) { return instants[index]; });

    std::vector<std::uint32_t> order;
    std::vector<Turn> turns;
    for (std::size_t next = 0; next < by_time.size();) {
        const std::size_t start = next;
        turns.clear();
        for (; next < by_time.size() && instants[by_time[next]] == instants[by_time[start]];
             ++next) {
            const TimedTurn& game = games[by_time[next]];
            // The rounds of undated games do not compare with those of the day that they follow.
            turns.emplace_back(game.turn).event += game.when.date.known() ? 0 : 1;
        }
        for (const std::uint32_t index : order_by_rounds(turns)) {
            order.push_back(by_time[start + index]);
        }
    }
    return order;
}

TimedTurn turn_of(const Game& game) {
    const Opponent& against = game.against;
    const auto rating = static_cast<std::uint64_t>(std::llround(game.opponent.value_or(0)));
    const auto opponent =
        static_cast<std::uint32_t>(against.name.empty() ? digest(0, rating)
                                                        : digest(against.number, against.name)) |
        1U;
    const bool is_black = game.colour == Colour::black;
    return {game.when,
            {static_cast<std::uint32_t>(
                 digest(static_cast<std::uint64_t>(game.event.number), game.event.name)),
             game.when.round, is_black ? opponent : 0, is_black ? 0 : opponent}};
}

void put_in_playing_order(std::vector<Game>& games) {
    std::vector<TimedTurn> turns;
    std::ranges::transform(games, std::back_inserter(turns), turn_of);
    rearrange(games, playing_order(turns, std::ranges::none_of(games, has_event_id)));
}

} // namespace kfactor::detail
