#pragma once

#include <optional>
#include <string>
#include <string_view>

// Go's grades on the European scale: 1 kyu is 2000 and 1 dan 2100, and a professional's 1p is 2700.
namespace kfactor::detail {

/// The rating that "5k", "2 dan" or "1p" stands for.
std::optional<double> parse_grade(std::string_view text);

/// The nearest amateur grade.
std::string grade_of(double rating);

} // namespace kfactor::detail
