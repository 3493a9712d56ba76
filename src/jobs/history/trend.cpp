#include "jobs/history/trend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace {

void count_in(Form& form, const GameRow& row) {
    ++form.games;
    form.score += points(row.game.score);
    form.expected += *row.expected;
}

} // namespace

Trend trend_of(std::vector<CoursePoint> course, std::span<const GameRow> rows) {
    Trend trend{std::move(course)};
    if (!trend.course.empty()) {
        trend.peak = *std::ranges::max_element(trend.course, {}, &CoursePoint::rating);
    }
    std::vector<const GameRow*> counted;
    for (const GameRow& row : rows) {
        if (row.counted && row.expected && row.rating) {
            counted.push_back(&row);
        }
    }

    for (const std::size_t wanted : {20, 50}) {
        const std::size_t count = std::min(wanted, counted.size());
        if (count > 0 && (trend.recent.empty() || count > 20)) {
            Form& form = trend.recent.emplace_back(
                Form{count == 1 ? "The last game" : fmt::format("Last {} games", count)});
            for (const GameRow* row : std::span(counted).last(count)) {
                count_in(form, *row);
            }
        }
    }

    trend.by_strength = {{"Against weaker (by over 100)"},
                         {"Against equals (within 100)"},
                         {"Against stronger (by over 100)"}};
    for (const GameRow* row : counted) {
        const double lead = *row->game.opponent - *row->rating;
        count_in(trend.by_strength[(lead >= -100 ? 1 : 0) + (lead > 100 ? 1 : 0)], *row);
    }
    std::erase_if(trend.by_strength, [](const Form& form) { return form.games == 0; });
    return trend;
}

} // namespace kfactor::detail
