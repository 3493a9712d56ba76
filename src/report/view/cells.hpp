#pragma once

#include "kfactor/report/view.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>

// How each kind of value is shown. A value that is missing gives an empty cell.
namespace kfactor::view::building {

/// With at most so many decimals.
Cell number(std::optional<double> value, int decimals = 2);

/// With exactly so many decimals.
Cell fixed(std::optional<double> value, int decimals = 2);

/// Rounded to a whole number, halves upwards.
Cell whole(std::optional<double> value);

Cell count(std::size_t value);
Cell change(std::optional<double> value, int decimals = 2);
Cell percent(double share, int decimals = 0);
Cell date(Date value);
Cell words(std::string text);

/// A percentage that, short of certainty, never shows as 100% or 0%.
Cell chance(std::optional<double> share);

/// "3½".
Cell chess_points(double value);

/// "3½/5".
Cell score(double value, int games);

/// As the system publishes it, or "unrated".
Cell rating(const System& system, std::optional<double> value);

/// The same, with the system's mark for a provisional player.
Cell rating(const System& system, const Player& player);

/// A trend where only text can be shown.
Cell bars_of(std::span<const double> trend);

Cell result(const Game& game);
Cell own_figure(const Detail& detail);

/// The cell with the mark after its text, if the condition holds.
Cell marked(Cell cell, bool condition, std::string_view mark);

/// Makes the cell of a number, or of null. Those below do so with the functions above.
using Format = std::function<Cell(std::optional<double>)>;

Format as_fixed(int decimals = 2);
Format as_change();
Format as_percent();
Format as_points();
Format as_rating(const System& system);

} // namespace kfactor::view::building
