#pragma once

#include "kfactor/jobs/history.hpp"

#include <span>

namespace kfactor::detail {

/// The peak of the course, and the score against expectation in the rows.
Trend trend_of(std::vector<CoursePoint> course, std::span<const GameRow> rows);

} // namespace kfactor::detail
