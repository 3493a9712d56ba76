#pragma once

#include "systems/fide/editions.hpp"

#include <cstdint>
#include <span>
#include <vector>

// The arithmetic of B.02 8.3, in integers as FIDE's is.
namespace kfactor::detail::fide {

/// A rating point. K is held in millionths, so that a K with decimals stays in integers too.
inline constexpr long long point = 100'000'000;

/// A game between two rated players.
struct RatedGame {
    const Edition* rules = nullptr;
    int own = 0;
    int opponent = 0;
    bool opponent_at_limit = false;
    Score score = Score::loss;
    int event = 0;
    double k = 0;

    int lead() const { return own - opponent; }
};

/// What became of the rating difference (8.3.1).
enum class Gap : std::uint8_t {
    within_limit,
    limited,
    no_limit_from_2650,
    no_limit_for_underdog,
    limit_used_up
};

struct GameChange {
    Gap gap = Gap::within_limit;
    int lead = 0;     ///< As it enters the table.
    int expected = 0; ///< In hundredths.
    double k = 0;     ///< After the limit of 700.
    long long gain = 0;
};

/// Rapid and blitz 7.3.1.
bool gap_is_too_wide(const RatedGame& game);

/// For one of a period's games. The widest gap is that of the game's event.
GameChange change_of(const RatedGame& game, int games = 1, bool is_widest = true);

/// 8.3.1 to 8.3.3, for all of a period's games.
std::vector<GameChange> changes_of(std::span<const RatedGame> games);

/// 8.3.4: whole points, once for the period, with halves away from zero.
long long rounded_change(long long change, Date list);

} // namespace kfactor::detail::fide
