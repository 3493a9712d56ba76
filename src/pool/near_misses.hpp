#pragma once

#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// Who has played whom, in a pool small enough to look for misspelt names.
class Meetings {
public:
    static constexpr std::size_t most_players = 1000;

    void add(std::size_t one, std::size_t other) {
        if (one < most_players && other < most_players) {
            met_[one * most_players + other] = true;
        }
    }
    bool have_met(std::size_t one, std::size_t other) const {
        return met_[one * most_players + other] || met_[other * most_players + one];
    }

private:
    std::vector<bool> met_ = std::vector<bool>(most_players * most_players);
};

/// The pairs of names that may be one player's. There are `most_players` names at most.
std::vector<std::pair<std::string, std::string>>
near_misses(std::span<const std::string> names,
            const std::function<bool(std::size_t, std::size_t)>& known_apart);

} // namespace kfactor::detail
