#include "pool/fit/tallies.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace kfactor::detail::fit {
namespace {

constexpr std::uint32_t number_bits = (1U << 30) - 1;

std::uint64_t key_of(const PairTally& pair) {
    return std::uint64_t{pair.one} << 32 | std::uint64_t{pair.other} << 2 |
           static_cast<unsigned>(pair.host + 1);
}

/// Adds to the tally if it is of the same two, and has the room.
bool merge(const PairTally& more, PairTally& sum) {
    if (key_of(more) != key_of(sum) ||
        sum.games() + more.games() > std::numeric_limits<std::uint32_t>::max()) {
        return false;
    }
    sum.wins += more.wins;
    sum.draws += more.draws;
    sum.losses += more.losses;
    return true;
}

void sort_and_merge(std::vector<PairTally>& pairs) {
    std::ranges::sort(pairs, [](const PairTally& one, const PairTally& other) {
        return key_of(one) < key_of(other);
    });
    std::size_t kept = 0;
    for (const PairTally& pair : pairs) {
        if (kept == 0 || !merge(pair, pairs[kept - 1])) {
            pairs[kept++] = pair;
        }
    }
    pairs.resize(kept);
}

std::vector<PlayerNumber> players_by_name(const PlayerPool& pool) {
    std::vector<bool> played(pool.directory.size());
    for (const PoolGame& game : pool.games) {
        played[game.white] = played[game.black] = true;
    }
    std::vector<PlayerNumber> players;
    for (PlayerNumber number = 0; number < played.size(); ++number) {
        if (played[number]) {
            players.push_back(number);
        }
    }
    std::ranges::stable_sort(players, {}, [&](PlayerNumber number) {
        return std::tie(listed_name(pool.directory[number]), pool.directory[number].id);
    });
    return players;
}

} // namespace

std::span<const PairTally> Tallies::between(std::uint32_t one, std::uint32_t other) const {
    return std::ranges::equal_range(pairs, std::pair(one, other), {}, [](const PairTally& tally) {
        return std::pair(tally.one, std::uint32_t{tally.other});
    });
}

Tallies tallies_of(const PlayerPool& pool, bool with_hosts) {
    Tallies tallies{players_by_name(pool)};
    std::vector<std::uint32_t> place_of(pool.directory.size());
    for (std::uint32_t place = 0; place < tallies.players.size(); ++place) {
        place_of[tallies.players[place]] = place;
    }
    tallies.pairs.reserve(pool.games.size());
    for (const PoolGame& game : pool.games) {
        const bool white_first = place_of[game.white] < place_of[game.black];
        const auto [one, other] = std::minmax(place_of[game.white], place_of[game.black]);
        const Score score = white_first ? game.result().white : game.result().black;
        const std::uint32_t times = pool.games.times_of(game);
        PairTally pair{one,
                       other & number_bits,
                       0,
                       score == Score::win ? times : 0,
                       score == Score::draw ? times : 0,
                       score == Score::loss ? times : 0};
        if (with_hosts && game.hosted()) {
            pair.host = white_first ? 1 : -1;
        }
        if (tallies.pairs.empty() || !merge(pair, tallies.pairs.back())) {
            tallies.pairs.push_back(pair);
        }
    }
    sort_and_merge(tallies.pairs);
    add_paired(tallies, pool, place_of, with_hosts);
    return tallies;
}

void keep_within(std::span<const Link> links, Tallies& tallies) {
    std::vector<std::uint32_t> place_of(links.size());
    std::uint32_t kept = 0;
    for (std::size_t place = 0; place < links.size(); ++place) {
        place_of[place] = kept;
        if (links[place] == Link::within) {
            tallies.players[kept++] = tallies.players[place];
        }
    }
    tallies.players.resize(kept);
    const auto renumber = [&](auto& meetings) {
        std::erase_if(meetings, [&](const auto& met) {
            return links[met.one] != Link::within || links[met.other] != Link::within;
        });
        for (auto& met : meetings) {
            met.one = place_of[met.one];
            met.other = place_of[met.other] & number_bits;
        }
    };
    renumber(tallies.pairs);
    renumber(tallies.paired);
}

void add_average_player(Tallies& tallies) {
    const auto average = static_cast<std::uint32_t>(tallies.players.size());
    for (std::uint32_t place = 0; place < average; ++place) {
        tallies.pairs.push_back({.one = place, .other = average & number_bits, .draws = 1});
    }
    std::ranges::inplace_merge(
        tallies.pairs, tallies.pairs.end() - static_cast<std::ptrdiff_t>(average), {}, key_of);
    tallies.players.push_back(no_player);
}

} // namespace kfactor::detail::fit
