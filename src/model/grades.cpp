#include "model/grades.hpp"

#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kfactor::detail {

std::optional<double> parse_grade(std::string_view text) {
    int number = 0;
    for (; !text.empty() && is_digit(text.front()) && number <= 30; text.remove_prefix(1)) {
        number = 10 * number + (text.front() - '0');
    }
    const std::string kind = lower(trim(text.substr(text.starts_with('-') ? 1 : 0)));
    if (number >= 1 && number <= 30 && one_of(kind, {"k", "kyu"})) {
        return 2100 - 100 * number;
    }
    if (number >= 1 && number <= 9 && one_of(kind, {"d", "dan", "p", "pro"})) {
        return kind[0] == 'd' ? 2000 + 100 * number : 2670 + 30 * number;
    }
    return std::nullopt;
}

std::string grade_of(double rating) {
    const int dan = std::clamp(static_cast<int>(std::floor(rating / 100 + 0.5)) - 20, -29, 9);
    return dan > 0 ? fmt::format("{}d", dan) : fmt::format("{}k", 1 - dan);
}

} // namespace kfactor::detail
