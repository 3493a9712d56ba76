#pragma once

#include "kfactor/report/view.hpp"

#include <optional>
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

/// "3½".
Cell chess_points(double value);

/// "3½/5".
Cell score(double value, int games);

/// As the system publishes it, or "unrated".
Cell rating(const System& system, std::optional<double> value);

/// The same, with the system's mark for a provisional player.
Cell rating(const System& system, const Player& player);

Cell result(const Game& game);
Cell own_figure(const Detail& detail);

/// The cell with the mark after its text, if the condition holds.
Cell marked(Cell cell, bool condition, std::string_view mark);

} // namespace kfactor::view::building
