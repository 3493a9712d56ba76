#pragma once

#include "kfactor/formats/games.hpp"

#include <cstdint>
#include <deque>
#include <vector>

// Engine testers play each opening twice, with colours swapped. Those two games are partners.
namespace kfactor::detail {

/// What a game and its partner have in common.
struct PartnerKeys {
    std::uint64_t own = 0;
    std::uint64_t wanted = 0; ///< The partner's `own`.
    std::uint32_t round = 0;  ///< A digest, if only the round tells the opening; else 0.
    Date day;
};

PartnerKeys partner_keys(const GameRecord& game);

/// The positions of two games.
struct Partners {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    std::uint32_t round = 0; ///< As in their keys.
};

/// Matches each game with the earliest that waits for it. Only the latest single games wait, so an
/// archive without pairs takes no more memory as it grows.
class PartnerSearch {
public:
    void add(const PartnerKeys& keys, std::uint32_t position);

    std::deque<Partners> found; ///< In the order of their second games.

private:
    static constexpr std::uint16_t room = 1U << 14;
    static constexpr std::uint16_t none = room;

    struct Single {
        std::uint64_t key = 0;
        std::uint32_t position = 0;
        std::uint16_t next = none;
        Date day;
    };

    /// The singles whose keys end alike, oldest first.
    struct Queue {
        std::uint16_t first = none;
        std::uint16_t last = none;
    };

    Queue& queue_of(std::uint64_t key) { return queues_[key & (4U * room - 1)]; }
    void keep_waiting(const Single& single);

    std::vector<Single> singles_; ///< A ring, in which the next takes the place of the oldest.
    std::vector<Queue> queues_;
    std::uint16_t oldest_ = 0;
};

} // namespace kfactor::detail
