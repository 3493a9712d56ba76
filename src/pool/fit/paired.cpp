#include "pool/fit/tallies.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace kfactor::detail::fit {
namespace {

/// People too play two games in one round, but not the same two in round after round.
constexpr int fewest_rounds = 5;

struct Candidates {
    PairedTally marked;
    PairedTally all; ///< With those that only their round joins.
    int openings = 0;
    std::uint32_t last_round = 0;
};

/// Null if the game does not count. The games are in the files' order.
const PoolGame* game_at(const GameTable& games, std::uint32_t position) {
    const auto found = std::ranges::lower_bound(games, position, {}, &PoolGame::position);
    return found != games.end() && found->position == position ? &*found : nullptr;
}

double games_between(const Tallies& tallies, std::uint32_t one, std::uint32_t other) {
    double games = 0;
    for (const PairTally& tally : tallies.between(one, other)) {
        games += tally.games();
    }
    return games;
}

} // namespace

double PairedTally::size() const {
    double sum = 0;
    for (const auto& row : counts) {
        sum += 1.0 * row[0] + row[1] + row[2];
    }
    return sum;
}

void add_paired(Tallies& tallies, const PlayerPool& pool, std::span<const std::uint32_t> place_of,
                bool with_hosts) {
    std::map<std::tuple<std::uint32_t, std::uint32_t, bool>, Candidates> meetings;
    for (const Partners& partners : pool.partners) {
        const PoolGame* as_white = game_at(pool.games, partners.first);
        const PoolGame* as_black = game_at(pool.games, partners.second);
        if (as_white == nullptr || as_black == nullptr || as_white->white != as_black->black ||
            as_white->black != as_black->white || as_white->hosted() != as_black->hosted()) {
            continue;
        }
        if (place_of[as_white->white] > place_of[as_white->black]) {
            std::swap(as_white, as_black);
        }
        Candidates& met = meetings[{place_of[as_white->white], place_of[as_white->black],
                                    with_hosts && as_white->hosted()}];
        const bool marked = partners.round == 0;
        met.marked.counts[as_white->white_halves][as_black->black_halves] += marked ? 1 : 0;
        ++met.all.counts[as_white->white_halves][as_black->black_halves];
        met.openings += marked || partners.round != met.last_round ? 1 : 0;
        met.last_round = partners.round;
    }
    for (const auto& [key, met] : meetings) {
        const bool rounds_tell =
            met.openings >= fewest_rounds && 2.0 * met.openings > met.all.size();
        PairedTally paired = rounds_tell ? met.all : met.marked;
        std::tie(paired.one, paired.other, paired.hosted) = key;
        // Where most games are single, an opening has come up again by chance.
        if (4 * paired.size() >= games_between(tallies, paired.one, paired.other)) {
            tallies.paired.push_back(paired);
        }
    }
}

} // namespace kfactor::detail::fit
