#pragma once

#include "kfactor/jobs/request.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

// The time controls of one event's games or pairings.
namespace kfactor::detail {

/// For games whose speed the user has stated, which overrules the file.
template <class Item>
void forget_time_controls(std::vector<Item>& games) {
    for (Item& game : games) {
        game.timing = {};
    }
}

/// An event's rapid play-off belongs to another list. Keeps the games of the speed that is asked
/// for, or else of the commonest, and gives the origin its timing.
template <class Item>
void keep_one_speed(std::vector<Item>& games, Origin& origin, const System& system,
                    std::optional<Speed> asked) {
    std::map<Speed, std::pair<std::size_t, Timing>> speeds;
    for (const Item& game : games) {
        if (game.timing.known() && !system.about().speeds.empty()) {
            ++speeds.try_emplace(system.speed_of(game.timing), 0, game.timing).first->second.first;
        }
    }
    if (speeds.size() > 1 && (!asked || speeds.contains(*asked))) {
        const Speed kept =
            asked.value_or(std::ranges::max_element(speeds, {}, [](const auto& speed) {
                               return speed.second.first;
                           })->first);
        const std::size_t others = std::erase_if(games, [&](const Item& game) {
            return game.timing.known() && system.speed_of(game.timing) != kept;
        });
        origin.timing = speeds[kept].second;
        origin.findings.leave_out("other speed", others);
        std::vector<Offer> offers;
        for (const auto& [speed, found] : speeds) {
            if (speed != kept) {
                offers.push_back({fmt::format("Rate the {} games", to_string(speed)), "speed",
                                  std::string(to_string(speed))});
            }
        }
        origin.notes.warn_and_offer(
            fmt::format(
                "Only the {} games are rated, and {} of another speed left out; " KFACTOR_OPTION(
                    "speed") " picks those.",
                to_string(kept), count_of(others, "game")),
            std::move(offers));
    }
    if (asked) {
        forget_time_controls(games);
    }
}

} // namespace kfactor::detail
