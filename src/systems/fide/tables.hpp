#pragma once

namespace kfactor::detail::fide {

/// Table 8.1.2: the expected score in hundredths of a player who is `lead` points stronger.
int expected_hundredths(int lead);

/// Table 8.1.1: the rating difference that `half_points` from `games` stand for. The percentage
/// is rounded half up (B.01 1.4.8).
int rating_difference(int half_points, int games);

/// The mean of `count` ratings, rounded half up (B.01 1.4.7).
int rounded_mean(long long sum, int count);

} // namespace kfactor::detail::fide
