#include "systems/fide/tables.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace kfactor::detail::fide {
namespace {

// clang-format off
/// The largest difference that gives 0.50, 0.51, ... 0.99. Beyond the last it is 1.00.
constexpr std::array<int, 50> band_ends{
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735};

/// The difference for 50%, 51%, ... 100%.
constexpr std::array<int, 51> differences{
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800};
// clang-format on

} // namespace

int expected_hundredths(int lead) {
    const auto band =
        static_cast<int>(std::ranges::lower_bound(band_ends, std::abs(lead)) - band_ends.begin());
    return lead < 0 ? 50 - band : 50 + band;
}

int rating_difference(int half_points, int games) {
    const int percent = rounded_mean(50LL * half_points, games);
    return percent < 50 ? -differences[50 - percent] : differences[percent - 50];
}

int rounded_mean(long long sum, int count) {
    return static_cast<int>((2 * sum + count) / (2LL * count));
}

} // namespace kfactor::detail::fide
