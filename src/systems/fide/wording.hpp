#pragma once

#include "systems/fide/changes.hpp"
#include "systems/system.hpp"

// The sentences for what the arithmetic has done. Nothing here changes a number.
namespace kfactor::detail::fide {

void warn_of_odd_rating(double rating, const Edition& rules, Notes& notes);

void describe_too_fast(double minutes, int needed, GameRow& row, Rated& rated,
                       const Context& context);
void describe_too_wide_gap(GameRow& row, Rated& rated);

/// The rules that moved one of a period's `games`.
void describe_change(const RatedGame& game, const GameChange& change, std::size_t games,
                     GameRow& row, Rated& rated);

void describe_rounding(long long change, long long rounded, Notes& notes);

/// The formula for a single game.
std::vector<std::string> working_of(const RatedGame& game, const GameChange& change, int old_rating,
                                    long long rounded);

} // namespace kfactor::detail::fide
