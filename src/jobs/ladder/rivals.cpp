#include "jobs/ladder/rivals.hpp"

#include "model/text.hpp"

#include <algorithm>
#include <tuple>

namespace kfactor::detail {

void Rivals::see(const Move& own, std::span<const Move> moves) {
    if (moves.size() > 2 * most_in_a_side) { // in a mass start nobody meets anybody
        return;
    }
    for (const Move& other : moves) {
        if (other.side != own.side) {
            ++counts_[other.player][half_points(by_higher(other.place, own.place))];
        }
    }
}

Rival Rivals::against(PlayerNumber opponent) const {
    const auto found = counts_.find(opponent);
    return found == counts_.end() ? Rival()
                                  : Rival{"", found->second[2], found->second[1], found->second[0]};
}

std::vector<Rival> Rivals::list(const Directory& directory) const {
    constexpr std::size_t most_shown = 20;
    std::vector<std::tuple<int, std::string_view, PlayerNumber>> order;
    for (const auto& [number, counts] : counts_) {
        order.emplace_back(-(counts[0] + counts[1] + counts[2]), listed_name(directory[number]),
                           number);
    }
    const std::size_t shown = order.size() <= most_shown + 1 ? order.size() : most_shown;
    std::ranges::partial_sort(order, order.begin() + static_cast<std::ptrdiff_t>(shown));
    std::vector<Rival> rivals;
    Rival rest{count_of(order.size() - shown, "other")};
    for (const auto& [games, name, number] : order) {
        const Rival record = against(number);
        Rival& sum = rivals.size() < shown ? rivals.emplace_back(std::string(name)) : rest;
        sum.wins += record.wins;
        sum.draws += record.draws;
        sum.losses += record.losses;
    }
    if (shown < order.size()) {
        rivals.push_back(std::move(rest));
    }
    return rivals;
}

std::string side_name(std::span<const Move> side, const Directory& directory) {
    std::string name;
    for (const Move& move : side) {
        name.append(name.empty() ? "" : " & ").append(listed_name(directory[move.player]));
    }
    return name;
}

} // namespace kfactor::detail
