#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

// What games other than chess have beyond two names and a result.
namespace kfactor {

inline constexpr std::size_t most_in_a_side = 100;
inline constexpr std::size_t most_sides = 1000;

struct Terms {
    bool neutral = false;         ///< Nobody is at home.
    int handicap = 0;             ///< The stones that Black receives.
    std::optional<double> k;      ///< In place of the players' own.
    std::optional<double> margin; ///< The difference of the two scores, without its sign.
    /// The sides stand as the file has them, and are no colours: home and away, player and
    /// opponent.
    bool plain_sides = false;

    bool operator==(const Terms&) const = default;
};

/// One player of a game. It does not own its text.
struct Seat {
    std::string_view name;
    int side = 0;  ///< Equal for partners, who stand next to each other.
    int place = 0; ///< Of the side. Lower is better, and equal is a tie.
    std::optional<double> rating;
    std::string_view id;
};

} // namespace kfactor
