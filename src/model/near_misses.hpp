#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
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

    void count_games(std::size_t player, int games) {
        if (player < most_players && !has_many_games(player)) {
            games_[player] += games;
        }
    }
    bool has_many_games(std::size_t player) const { return games_[player] >= 10; }

private:
    std::vector<int> games_ = std::vector<int>(most_players);
    std::vector<bool> met_ = std::vector<bool>(most_players * most_players);
};

/// A slip is one letter. Another form has other accents, initials or order of words.
enum class Likeness : std::uint8_t { none, slip, other_form };

/// The pairs of names that may be one player's. There are `most_players` names at most.
std::vector<std::pair<std::string, std::string>>
near_misses(std::span<const std::string> names,
            const std::function<bool(std::size_t, std::size_t, Likeness)>& known_apart);

/// The names that a new one may be meant for. Since somebody is there to ask, it doubts more: a
/// slip in a short name, and a first name alone.
std::vector<std::string> names_like(std::string_view name, std::span<const std::string> names);

} // namespace kfactor::detail
