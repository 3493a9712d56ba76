// Kosaraju's strongly connected components of "took points from".

#include "pool/fit/tallies.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace kfactor::detail::fit {
namespace {

enum class Way : std::uint8_t { down, up, both };

/// For each player, those from whom they took points (down), or to whom they gave some (up).
class Arrows {
public:
    Arrows(const Tallies& tallies, Way way) : starts_(tallies.players.size() + 2) {
        const auto each = [&](auto use) {
            for (const PairTally& pair : tallies.pairs) {
                const bool took = pair.wins > 0 || pair.draws > 0;
                const bool gave = pair.losses > 0 || pair.draws > 0;
                if (way == Way::both || (way == Way::down ? took : gave)) {
                    use(pair.one, pair.other);
                }
                if (way == Way::both || (way == Way::down ? gave : took)) {
                    use(pair.other, pair.one);
                }
            }
        };
        each([&](std::uint32_t from, std::uint32_t) { ++starts_[from + 2]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        ends_.resize(starts_.back());
        each([&](std::uint32_t from, std::uint32_t to) { ends_[starts_[from + 1]++] = to; });
    }

    /// Those not yet seen whom the arrows lead to from `first`, each after all that it leads to.
    std::vector<std::uint32_t> walk(std::uint32_t first, std::vector<bool>& seen) const {
        std::vector<std::uint32_t> finished;
        std::vector<std::pair<std::uint32_t, std::size_t>> path;
        const auto enter = [&](std::uint32_t player) {
            if (!seen[player]) {
                seen[player] = true;
                path.emplace_back(player, starts_[player]);
            }
        };
        for (enter(first); !path.empty();) {
            if (auto& [player, next] = path.back(); next < starts_[player + 1]) {
                enter(ends_[next++]);
            } else {
                finished.push_back(player);
                path.pop_back();
            }
        }
        return finished;
    }

private:
    std::vector<std::size_t> starts_;
    std::vector<std::uint32_t> ends_;
};

} // namespace

std::vector<Link> links_of(const Tallies& tallies) {
    const std::size_t size = tallies.players.size();
    const Arrows down(tallies, Way::down);
    const Arrows up(tallies, Way::up);
    std::vector<bool> seen(size);
    std::vector<std::uint32_t> order;
    for (std::uint32_t player = 0; player < size; ++player) {
        const auto finished = down.walk(player, seen);
        order.insert(order.end(), finished.begin(), finished.end());
    }
    seen.assign(size, false);
    std::vector<std::uint32_t> largest;
    for (const std::uint32_t player : std::views::reverse(order)) {
        if (auto group = up.walk(player, seen); group.size() > largest.size()) {
            largest = std::move(group);
        }
    }

    std::vector<Link> links(size, Link::none);
    const auto mark = [&](const Arrows& arrows, Link link) {
        seen.assign(size, false);
        for (const std::uint32_t player : arrows.walk(largest.front(), seen)) {
            links[player] = link;
        }
    };
    if (largest.size() < size) {
        mark(Arrows(tallies, Way::both), Link::indirect);
        mark(up, Link::above);
        mark(down, Link::below);
    }
    for (const std::uint32_t player : largest) {
        links[player] = Link::within;
    }
    return links;
}

} // namespace kfactor::detail::fit
