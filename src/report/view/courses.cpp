#include "report/view/cells.hpp"
#include "report/view/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::view::building {

Chart course_chart(std::span<const NamedCourse> courses) {
    std::vector<Moment> moments;
    for (const NamedCourse& course : courses) {
        for (const CoursePoint& point : course.points) {
            moments.push_back(point.when);
        }
    }
    if (moments.empty()) {
        return {};
    }
    const auto [first, last] = std::ranges::minmax(moments);
    const bool dates = first.date.known() && days_between(first, last) >= 7;
    Chart chart{.dates = dates,
                .x_label = dates ? "" : "Games",
                .first = to_string(first.date),
                .last = to_string(last.date)};

    constexpr Moment epoch{{1970, 1, 1}};
    std::string ends;
    for (const auto& [name, course] : courses) {
        Series series{name};
        for (const CoursePoint& point : course) {
            series.points.push_back({dates ? days_between(epoch, point.when)
                                           : static_cast<double>(series.points.size()),
                                     point.rating});
        }
        if (!course.empty()) {
            ends = joined(ends, "; ",
                          fmt::format("{} from {} to {}", name, whole(course.front().rating).text,
                                      whole(course.back().rating).text));
            chart.series.push_back(std::move(series));
        }
    }
    chart.description = "Rating over time: " + ends;
    return chart;
}

} // namespace kfactor::view::building
