#include "pool/game_table.hpp"

#include "model/playing_order.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::detail {

PoolGame& GameTable::add(PoolGame game, GameExtras extras, std::span<const PoolSeat> seats) {
    extras.first_seat = seats_.size();
    extras.seats = static_cast<std::uint32_t>(seats.size());
    seats_.insert(seats_.end(), seats.begin(), seats.end());
    extras_.resize(positions_);
    extras_.push_back(extras);
    game.has_extras = 1;
    return add(game);
}

std::span<PoolSeat> GameTable::group_of(const PoolGame& game) {
    if (game.has_extras == 0) {
        return {};
    }
    return std::span(seats_).subspan(extras_of(game).first_seat, extras_of(game).seats);
}

Match GameTable::match_of(const PoolGame& game, std::array<PoolSeat, 2>& pair) const {
    pair = seats_of(game.white, game.black, game.result());
    Match match{game.duel(), 0, pair};
    if (game.has_extras != 0) {
        const GameExtras& extras = extras_[game.position];
        Terms& terms = match.duel.terms;
        terms.handicap = extras.handicap;
        terms.k = extras.k > 0 ? std::optional(extras.k) : std::nullopt;
        terms.margin = extras.margin >= 0 ? std::optional(extras.margin) : std::nullopt;
        match.season = extras.season;
        if (extras.seats > 0) {
            match.seats = std::span(seats_).subspan(extras.first_seat, extras.seats);
        }
    }
    return match;
}

std::size_t GameTable::count_before(Date day) const {
    const auto first = std::ranges::partition_point(
        rows_, [&](const PoolGame& game) { return game.when().date < day; });
    return static_cast<std::size_t>(first - rows_.begin());
}

void GameTable::turn_round(std::uint32_t first) {
    const auto start = rows_.begin() + static_cast<std::ptrdiff_t>(first);
    std::reverse(start, rows_.end());
    std::for_each(start, rows_.end(),
                  [&](PoolGame& game) { game.position = mirrored(game.position, first); });
    if (extras_.size() > first) {
        extras_.resize(positions_);
        std::reverse(extras_.begin() + static_cast<std::ptrdiff_t>(first), extras_.end());
    }
    marks_.reverse(first, positions_);
    rounds_.reverse(first, positions_);
}

void GameTable::put_in_playing_order() {
    const auto earlier = [](const PoolGame& one, const PoolGame& other) {
        return std::pair(one.time(), one.position) < std::pair(other.time(), other.position);
    };
    if (!std::is_sorted(rows_.begin(), rows_.end(), earlier)) {
        std::sort(rows_.begin(), rows_.end(), earlier);
    }
    if (!rounds_.empty()) {
        order_rounds();
    }
}

void GameTable::order_rounds() {
    std::vector<Turn> turns;
    for (auto start = rows_.begin(), end = start; start != rows_.end(); start = end) {
        bool is_in_order = true;
        for (std::uint32_t latest = 0; end != rows_.end() && end->time() == start->time(); ++end) {
            const std::uint32_t rank = round_of(*end).rank;
            is_in_order &= rank == 0 || (latest <= rank && !may_be_draw(static_cast<int>(rank)));
            latest = std::max(latest, rank);
        }
        if (is_in_order) {
            continue;
        }
        turns.clear();
        std::for_each(start, end, [&](const PoolGame& game) {
            const PoolRound round = round_of(game);
            turns.push_back({round.event, static_cast<int>(round.rank), game.white, game.black});
        });
        if (const auto order = order_by_rounds(turns); !std::ranges::is_sorted(order)) {
            const std::vector<PoolGame> games(start, end);
            std::ranges::transform(order, start, [&](std::uint32_t index) { return games[index]; });
        }
    }
}

} // namespace kfactor::detail
