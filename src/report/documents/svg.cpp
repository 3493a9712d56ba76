#include "kfactor/model/numbers.hpp"
#include "report/documents/markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace kfactor::detail {
namespace {

/// Maps values to places on the drawing.
struct Axis {
    double from = 0;
    double to = 0;
    double low = HUGE_VAL;
    double high = -HUGE_VAL;

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }

    double place(double value) const {
        return from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
    }

    /// Round values, about four of them.
    std::vector<double> ticks() const {
        const double rough = std::max((high - low) / 5, 0.1);
        const double power = std::pow(10, std::floor(std::log10(rough)));
        constexpr std::array multiples{1, 2, 5, 10, 20};
        const double step = power * *std::ranges::find_if(multiples, [&](int times) {
                                return times * power >= rough;
                            });
        std::vector<double> values;
        for (auto count = std::llround(std::ceil(low / step));
             static_cast<double>(count) * step <= high; ++count) {
            values.push_back(static_cast<double>(count) * step);
        }
        return values;
    }
};

/// The style sheet has a colour and a dash for each.
std::string pen_of(const view::Series& series, std::size_t index) {
    constexpr std::array by_kind{0, 0, 4, 1, 3};
    const auto kind = static_cast<std::size_t>(series.kind);
    return fmt::format("pen{}", series.kind == view::Series::Kind::line
                                    ? static_cast<int>(index % 5)
                                    : by_kind[kind]);
}

std::string drawn_series(const view::Series& series, const std::string& pen, const Axis& x,
                         const Axis& y) {
    if (series.kind == view::Series::Kind::marker && !series.points.empty()) {
        return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="5"/>)",
                           x.place(series.points[0].x), y.place(series.points[0].y));
    }
    std::string points;
    for (const view::Series::Point& point : series.points) {
        fmt::format_to(std::back_inserter(points), "{:.1f},{:.1f} ", x.place(point.x),
                       y.place(point.y));
    }
    return fmt::format(R"(<polyline class="{}" points="{}"/>)", pen, points);
}

} // namespace

std::string trend_svg(std::span<const double> values) {
    Axis x{1, 47};
    Axis y{15, 1};
    view::Series series;
    for (const double value : values) {
        series.points.push_back({static_cast<double>(series.points.size()), value});
        x.include(series.points.back().x);
        y.include(value);
    }
    return values.empty()
               ? ""
               : fmt::format(
                     R"(<svg class="trend" viewBox="0 0 48 16" aria-hidden="true">{}</svg>)",
                     drawn_series(series, values.back() < values.front() ? "down" : "up", x, y));
}

std::string interval_svg(std::array<double, 2> ends) {
    const Axis x{3, 97, 0, 1};
    return fmt::format(
        R"(<svg class="interval" aria-hidden="true"><line x1="{:.1f}%" x2="{:.1f}%" y1="8" y2="8"/><circle cx="{:.1f}%" cy="8" r="3"/></svg>)",
        x.place(ends[0]), x.place(ends[1]), x.place((ends[0] + ends[1]) / 2));
}

std::string svg_of(const view::Chart& chart) {
    Axis x{46, 410};
    Axis y{180, 10};
    for (const view::Series& series : chart.series) {
        for (const view::Series::Point& point : series.points) {
            x.include(point.x);
            y.include(point.y);
        }
    }
    std::string svg =
        fmt::format(R"(<figure><svg viewBox="0 0 420 220" role="img" aria-label="{}">)",
                    escaped(chart.description));
    const auto label = [&](double across, double down, std::string_view anchor,
                           std::string_view text) {
        svg += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", across,
                           down, anchor, escaped(text));
    };
    for (const double tick : y.ticks()) {
        svg +=
            fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", x.from, y.place(tick), x.to);
        label(x.from - 6, y.place(tick) + 4, "end", show_number(tick));
    }
    if (chart.dates) {
        label(x.from, 198, "start", chart.first);
        label(x.to, 198, "end", chart.last);
    } else {
        for (const double tick : x.ticks()) {
            label(std::min(x.place(tick), x.to - 6), 198, "middle", show_number(tick));
        }
        label((x.from + x.to) / 2, 215, "middle", chart.x_label);
    }
    std::string legend;
    for (std::size_t index = 0; index < chart.series.size(); ++index) {
        const view::Series& series = chart.series[index];
        const std::string pen = pen_of(series, index);
        svg += drawn_series(series, pen, x, y);
        const std::string sample =
            series.kind == view::Series::Kind::marker
                ? R"(<circle cx="13" cy="5" r="5"/>)"
                : fmt::format(R"(<polyline class="{}" points="0,5 26,5"/>)", pen);
        legend += fmt::format(
            R"(<span><svg width="26" height="10" aria-hidden="true">{}</svg> {}</span> )", sample,
            escaped(series.label));
    }
    return svg + "</svg><figcaption>" + legend + "</figcaption></figure>\n";
}

} // namespace kfactor::detail
