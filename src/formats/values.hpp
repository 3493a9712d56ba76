#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/game.hpp"

#include <optional>
#include <string_view>

// Single values, as people type them into an option or a cell.
namespace kfactor {

/// Up to nine digits and nothing else.
std::optional<int> parse_digits(std::string_view text);

/// A finite number with a decimal point or comma, and perhaps a sign.
std::optional<double> parse_number(std::string_view text);

Result<double> read_number(std::string_view text, double lowest, double highest);
Result<int> read_whole_number(std::string_view text, int lowest, int highest);

/// A rating, or none for "unrated", "0" and the like.
Result<std::optional<double>> read_rating(std::string_view text);

/// A K-factor: any number above 0, up to a million.
Result<double> read_k(std::string_view text);

Result<Colour> read_colour(std::string_view text);
Result<Speed> read_speed(std::string_view text);

} // namespace kfactor
