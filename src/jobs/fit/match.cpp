#include "jobs/fit/match.hpp"

#include "systems/logistic.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace kfactor::detail {
namespace {

using PairCounts = std::array<double, 5>;

PairCounts pairs_of(std::uint32_t player, const fit::Tallies& tallies) {
    PairCounts counts{};
    for (const fit::PairedTally& paired : tallies.paired) {
        for (std::size_t white = 0; white < 3; ++white) {
            for (std::size_t black = 0; black < 3; ++black) {
                counts[player == paired.one ? white + black : 4 - white - black] +=
                    paired.counts[white][black];
            }
        }
    }
    return counts;
}

/// The lead in units of the results' scatter, which does not depend on how drawish the book is.
std::optional<double> normalised_elo_of(const PairCounts& counts) {
    double pairs = 0;
    double points = 0;
    double squares = 0;
    for (double scored = 0; const double count : counts) {
        pairs += count;
        points += count * scored;
        squares += count * scored * scored;
        scored += 0.5;
    }
    const double score = points / (2 * pairs);
    const double noise = std::max(squares - points * points / pairs,
                                  std::min(fit::least_noise, points * (1 - score)));
    return noise > 0
               ? std::optional((score - 0.5) / std::sqrt(noise / (2 * pairs)) * 2 / logistic_q)
               : std::nullopt;
}

/// Engine testers draw the interval around the score. That fails only if it reaches 0 or 100%.
void take_interval_from_score(MatchResult& match, double lead, double error) {
    const double score = 1 / (1 + std::exp(-lead));
    const double score_error = error * score * (1 - score);
    const double margin = errors_in_interval * score_error;
    if (margin < std::min(score, 1 - score)) {
        const auto elo = [](double share) { return std::log(share / (1 - share)) / logistic_q; };
        match.low = elo(score - margin);
        match.high = elo(score + margin);
        match.superiority = chance_above(score - 0.5, score_error);
    }
}

} // namespace

double chance_above(double lead, double error) {
    return std::erfc(-lead / error / std::numbers::sqrt2) / 2;
}

MatchResult match_of(const FitReport& report, const fit::Estimate& found,
                     const fit::Tallies& tallies) {
    const std::size_t first = report.players[0].name == report.anchor ? 1 : 0;
    const std::uint32_t player = found.listed[first].player;
    const double lead = found.listed[first].strength - found.listed[1 - first].strength;
    const double error = std::sqrt(*found.listed[0].variance_to_next);
    MatchResult match{.name = report.players[first].name,
                      .opponent = report.players[1 - first].name,
                      .difference = lead / logistic_q,
                      .error = error / logistic_q,
                      .superiority = chance_above(lead, error),
                      .low = (lead - errors_in_interval * error) / logistic_q,
                      .high = (lead + errors_in_interval * error) / logistic_q};
    for (const fit::PairTally& tally : tallies.between(0, 1)) {
        match.wins += player == tally.one ? tally.wins : tally.losses;
        match.draws += tally.draws;
        match.losses += player == tally.one ? tally.losses : tally.wins;
    }
    if (!tallies.paired.empty()) {
        match.pairs = pairs_of(player, tallies);
        match.normalised_elo = normalised_elo_of(*match.pairs);
        take_interval_from_score(match, lead, error);
    }
    return match;
}

} // namespace kfactor::detail
