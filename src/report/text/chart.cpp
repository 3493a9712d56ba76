#include "report/text/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace kfactor::detail {
namespace {

using Point = view::Series::Point;

constexpr std::size_t chart_width = 60;
constexpr int chart_height = 4;

/// y at equal steps of x.
std::vector<double> sample(std::span<const Point> points) {
    const double start = points.front().x;
    const double span = points.back().x - start;
    std::vector<double> values;
    std::size_t at = 0;
    for (std::size_t column = 0; column < chart_width; ++column) {
        // The last value gets a few columns too.
        const double share = std::min(static_cast<double>(column) / (chart_width - 3), 1.0);
        while (at + 1 < points.size() && points[at + 1].x - start <= share * span) {
            ++at;
        }
        values.push_back(points[at].y);
    }
    return values;
}

} // namespace

std::string drawn_chart(const view::Chart& chart) {
    if (chart.series.empty() || chart.series.front().points.size() < 3) {
        return "";
    }
    const std::span<const Point> points = chart.series.front().points;
    constexpr std::array eighths{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &Point::y);
    const std::vector<double> values = sample(points);
    std::string text;
    for (int row = chart_height - 1; row >= 0; --row) {
        const bool labelled = row == 0 || row == chart_height - 1;
        std::string line =
            labelled ? fmt::format("{:5.0f} ", row == 0 ? lowest.y : highest.y) : "      ";
        for (const double value : values) {
            const long level =
                1 + std::lround((value - lowest.y) / std::max(highest.y - lowest.y, 1.0) *
                                (8 * chart_height - 1));
            line += eighths[std::clamp(level - 8L * row, 0L, 8L)];
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text + fmt::format("      {:<30}{:>30}\n", chart.first, chart.last);
}

} // namespace kfactor::detail
