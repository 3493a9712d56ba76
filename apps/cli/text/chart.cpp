#include "text/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kfactor::cli {
namespace {

constexpr std::size_t chart_width = 60;
constexpr int chart_height = 4;

/// The rating at equal steps of time or, within a few days, at equal steps of games.
std::vector<double> sample(std::span<const CoursePoint> course) {
    const double span = days_between(course.front().when, course.back().when);
    std::vector<double> ratings;
    std::size_t at = 0;
    for (std::size_t column = 0; column < chart_width; ++column) {
        // The last rating gets a few columns too.
        const double share = std::min(static_cast<double>(column) / (chart_width - 3), 1.0);
        while (at + 1 < course.size() &&
               (span >= 7 ? days_between(course.front().when, course[at + 1].when) <= share * span
                          : static_cast<double>(at + 1) <=
                                share * static_cast<double>(course.size() - 1))) {
            ++at;
        }
        ratings.push_back(course[at].rating);
    }
    return ratings;
}

} // namespace

std::string course_chart(std::span<const CoursePoint> course) {
    if (course.size() < 3) {
        return "";
    }
    constexpr std::array eighths{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const auto [lowest, highest] = std::ranges::minmax(course, {}, &CoursePoint::rating);
    const std::vector<double> ratings = sample(course);
    std::string text;
    for (int row = chart_height - 1; row >= 0; --row) {
        const bool labelled = row == 0 || row == chart_height - 1;
        std::string line = labelled
                               ? fmt::format("{:5.0f} ", row == 0 ? lowest.rating : highest.rating)
                               : "      ";
        for (const double rating : ratings) {
            const long level = 1 + std::lround((rating - lowest.rating) /
                                               std::max(highest.rating - lowest.rating, 1.0) *
                                               (8 * chart_height - 1));
            line += eighths[std::clamp(level - 8L * row, 0L, 8L)];
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text + fmt::format("      {:<30}{:>30}\n", to_string(course.front().when.date),
                              to_string(course.back().when.date));
}

} // namespace kfactor::cli
