#pragma once

#include <kfactor/jobs/history.hpp>

#include <span>
#include <string>

namespace kfactor::cli {

/// The rating over time in four lines of blocks; nothing for fewer than three points.
std::string course_chart(std::span<const CoursePoint> course);

} // namespace kfactor::cli
