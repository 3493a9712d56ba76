#pragma once

#include <string>

namespace kfactor {

/// With at most `decimals` decimals and no trailing zeros: "20", "33.33".
std::string show_number(double value, int decimals = 2);

/// With a sign, unless it shows as zero: "+12.60", "-0.36", "0.00".
std::string show_change(double value, int decimals = 2);

/// Chess points: "3", "3½", "½".
std::string show_points(double value);

} // namespace kfactor
