// With the number of games fixed, so is the score, and what remains is to find the highest sum of
// ratings within the quotas. Trying every set of 30 wins would take hours. So the wins are taken
// federation by federation, and of the part-sets that have filled the quotas alike only the best is
// kept.

#include "systems/norms/search.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace kfactor::detail::norms {
namespace {

/// What a part-set has of each quota, but no more than is asked.
struct Filled {
    int games = 0;
    int titled = 0;
    int strong = 0;
    int foreign = 0;
    int of_federation = 0; ///< Of the one at hand.

    auto operator<=>(const Filled&) const = default;
};

struct Chosen {
    long long rating_sum = 0;
    std::uint64_t rounds = 0; ///< A bit for each.
};

/// What the games that are still to be decided can add at most.
class Rest {
public:
    explicit Rest(std::span<const Bout> games) {
        std::vector<int> ratings;
        for (const Bout& game : games) {
            ratings.push_back(game.rating);
            titled_ += game.rank != Rank::none ? 1 : 0;
            strong_ += game.rank == Rank::strong ? 1 : 0;
            forced_ += game.may_be_ignored ? 0 : 1;
        }
        std::ranges::sort(ratings, std::greater());
        for (const int rating : ratings) {
            best_sums_.push_back(best_sums_.back() + rating);
        }
    }

    bool can_complete(const Filled& filled, long long missing_sum, int count,
                      const Quotas& quotas) const {
        const int open = count - filled.games;
        return open >= forced_ && std::cmp_less(open, best_sums_.size()) &&
               best_sums_[open] >= missing_sum &&
               filled.titled + std::min(titled_, open) >= quotas.titled &&
               filled.strong + std::min(strong_, open) >= quotas.strong;
    }

private:
    std::vector<long long> best_sums_{0};
    int titled_ = 0;
    int strong_ = 0;
    int forced_ = 0;
};

Filled with_game(Filled filled, const Bout& game, bool is_foreign, const Quotas& quotas) {
    const auto fill = [](int& found, bool adds, int asked) {
        found = std::min(found + (adds ? 1 : 0), asked);
    };
    fill(filled.titled, game.rank != Rank::none, quotas.titled);
    fill(filled.strong, game.rank == Rank::strong, quotas.strong);
    fill(filled.foreign, is_foreign && filled.of_federation == 0, quotas.foreign);
    ++filled.games;
    ++filled.of_federation;
    return filled;
}

/// The games are sorted by federation, and their ratings are as they will count.
std::optional<Chosen> best_within_quotas(std::span<const Bout> games, int count,
                                         long long least_sum, const Rules& rules) {
    const Quotas quotas = quotas_for(count, rules);
    std::map<Filled, Chosen> sets;
    if (Rest(games).can_complete({}, least_sum, count, quotas)) {
        sets[{}] = {};
    }
    for (std::size_t index = 0; index < games.size() && !sets.empty(); ++index) {
        const Bout& game = games[index];
        const bool counts = !game.federation.empty();
        const bool is_own = game.federation == rules.federation;
        const int most = is_own ? quotas.most_own : quotas.most_other;
        const bool can_exceed =
            counts && std::ranges::count(games, game.federation, &Bout::federation) > most;
        const bool is_last =
            index + 1 == games.size() || games[index + 1].federation != game.federation;
        const int most_told_apart = can_exceed ? most : 1;
        const Rest rest(games.subspan(index + 1));

        std::map<Filled, Chosen> next;
        const auto offer = [&](Filled filled, Chosen chosen) {
            // Counts that cannot reach the limit are alike.
            filled.of_federation = is_last ? 0 : std::min(filled.of_federation, most_told_apart);
            if (rest.can_complete(filled, least_sum - chosen.rating_sum, count, quotas)) {
                Chosen& best = next.try_emplace(filled, chosen).first->second;
                best = chosen.rating_sum > best.rating_sum ? chosen : best;
            }
        };
        for (const auto& [filled, chosen] : sets) {
            if (game.may_be_ignored) {
                offer(filled, chosen);
            }
            if (!can_exceed || filled.of_federation < most) {
                offer(with_game(filled, game, counts && !is_own, quotas),
                      {chosen.rating_sum + game.rating,
                       chosen.rounds | std::uint64_t{1} << game.round});
            }
        }
        sets = std::move(next);
    }
    const auto found = sets.find({count, quotas.titled, quotas.strong, quotas.foreign});
    return found == sets.end() ? std::nullopt : std::optional(found->second);
}

/// The games if `lowest` is to be the lowest opponent, who is raised; nothing if that cannot be.
std::optional<std::vector<Bout>> with_lowest(std::span<const Bout> games, const Bout& lowest,
                                             int floor) {
    std::vector<Bout> kept;
    for (Bout game : games) {
        if (game.rating >= lowest.rating) {
            game.rating = game.opponent == lowest.opponent ? floor : game.rating;
            kept.push_back(game);
        } else if (!game.may_be_ignored) {
            return std::nullopt;
        }
    }
    return kept;
}

} // namespace

std::optional<std::vector<Bout>> best_choice(std::span<const Bout> games, int count,
                                             const Rules& rules) {
    int halves = 0;
    for (const Bout& game : games) {
        halves += game.halves;
    }
    const int ignored = static_cast<int>(games.size()) - count;
    auto least_sum = ignored >= 0 && ignored <= std::ranges::count_if(games, &Bout::may_be_ignored)
                         ? least_rating_sum(halves - 2 * ignored, count, rules)
                         : std::nullopt;
    if (!least_sum) {
        return std::nullopt;
    }
    std::vector<Bout> sorted(games.begin(), games.end());
    std::ranges::stable_sort(sorted, {}, &Bout::federation);

    std::optional<Chosen> best;
    const auto search = [&](std::span<const Bout> candidates) {
        if (const auto found = best_within_quotas(candidates, count, *least_sum, rules)) {
            best = found;
            least_sum = found->rating_sum + 1;
        }
    };
    search(sorted);
    const int floor = limits_of(rules.title).floor;
    for (const Bout& game : games) {
        if (const auto raised =
                game.rating < floor ? with_lowest(sorted, game, floor) : std::nullopt) {
            search(*raised);
        }
    }
    if (!best) {
        return std::nullopt;
    }
    std::vector<Bout> choice(games.begin(), games.end());
    std::erase_if(choice, [&](const Bout& game) { return (best->rounds >> game.round & 1U) == 0; });
    return choice;
}

} // namespace kfactor::detail::norms
