#include "formats/tables/date_choice.hpp"

#include "formats/tables/reading.hpp"
#include "formats/values/dates.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace kfactor::detail {

Share share_of_dates(const Survey& survey, std::size_t column) {
    return survey.share(column, [](std::string_view cell) { return DateReadings(cell).valid(); });
}

std::string doubt_of_dates(const Share& dates, std::string_view column) {
    return fmt::format("The dates should be in {}, but {} of its {} are not dates, such as {}.",
                       column, dates.filled - dates.fitting, count_of(dates.filled, "value"),
                       quote(dates.misfit));
}

namespace {

bool holds_dates(const Survey& survey, const Heading& heading, std::size_t column) {
    if (heading.vagueness != Heading::loose) {
        return share_of_dates(survey, column).mostly();
    }
    // Under "Time" or "Day", 5400 is no year and 86400 no day of a spreadsheet.
    const auto is_unix_time = [](std::string_view cell) {
        return cell.size() >= sizeof "1000000000" - 1 && DateReadings(cell).valid();
    };
    return survey.holds(column, Survey::Kind::dates) ||
           (survey.holds(column, Survey::Kind::numbers) &&
            survey.share(column, is_unix_time).mostly());
}

/// The days under that order, from row to row.
std::vector<int> days_in(const Survey& survey, std::size_t column, DateOrder order) {
    std::vector<int> days;
    for (const Cells& cells : survey.rows()) {
        const DateReadings date(cell_at(cells, column));
        if (date.under(order) && date.under(order)->date.known()) {
            days.push_back(day_number(date.under(order)->date));
        }
    }
    return days;
}

/// Games are listed by their dates, which days of birth are not.
bool runs_in_order(const Survey& survey, std::size_t column) {
    return std::ranges::any_of(all_date_orders, [&](DateOrder order) {
        const std::vector<int> days = days_in(survey, column, order);
        return 2 * days.size() > survey.filled(column) &&
               (std::ranges::is_sorted(days) || std::ranges::is_sorted(days, std::greater()));
    });
}

} // namespace

std::optional<std::size_t> date_column(const Survey& survey, const Meanings& meanings) {
    auto columns = meanings.all({}, Topic::date);
    std::ranges::copy(meanings.all({}, Topic::last_day), std::back_inserter(columns));
    auto found = std::ranges::find_if(columns, [&](std::size_t column) {
        return meanings.is_given(column) || holds_dates(survey, meanings[column], column);
    });
    if (found == columns.end()) {
        // A slip or two under a plain heading are reported with their lines.
        found = std::ranges::find_if(columns, [&](std::size_t column) {
            return meanings[column].topic == Topic::date && !meanings[column].is_loose() &&
                   (meanings[column].vagueness <= 1 || survey.filled(column) == 0);
        });
    }
    return found == columns.end() ? std::nullopt : std::optional(*found);
}

std::string infer_date_column(const Survey& survey, Meanings& meanings,
                              const ReadOptions& options) {
    const auto label = [&](std::size_t column) {
        return column_label(cell_at(survey.header(), column), column);
    };
    const auto guess = [&](std::size_t column, Topic topic, std::string doubt) {
        meanings.set(column, {{}, topic},
                     options.usable.undated ? Meanings::Ground::structure
                                            : Meanings::Ground::guess);
        return options.usable.undated ? "" : std::move(doubt);
    };
    const auto chosen = date_column(survey, meanings);
    for (const std::size_t column : meanings.all({}, Topic::date)) {
        const Share dates = share_of_dates(survey, column);
        const auto has_year = [](std::string_view cell) {
            return year_in(cell) && !parse_number(cell) && cell.size() >= sizeof "1.1.2026" - 1;
        };
        if (!meanings.is_given(column) && dates.contradicted() &&
            (column == chosen || (!chosen && survey.share(column, has_year).mostly()))) {
            return guess(
                column, Topic::unknown,
                doubt_of_dates(dates, label(column)) +
                    " Write them as 2026-03-14. Without dates, the oldest game must stand first.");
        }
    }
    std::vector<std::size_t> open;
    for (std::size_t column = 0; column < survey.width() && !chosen; ++column) {
        if (meanings.is_open(column) && survey.holds(column, Survey::Kind::dates)) {
            open.push_back(column);
        }
    }
    if (open.empty()) {
        return "";
    }
    const auto unordered = std::ranges::stable_partition(
        open, [&](std::size_t column) { return runs_in_order(survey, column); });
    if (unordered.begin() != open.begin()) {
        meanings.set(open.front(), {{}, Topic::date}, Meanings::Ground::structure);
        return "";
    }
    return guess(open.front(), Topic::date,
                 fmt::format("The dates in {} may be the games', which would change their order.",
                             label(open.front())));
}

std::optional<DateOrder> order_of_dates(const Survey& survey, std::size_t column) {
    std::vector<DateOrder> orders(all_date_orders.begin(), all_date_orders.end());
    for (const auto& value : survey.values(column)) {
        if (const DateReadings date(value.first); date.valid()) {
            std::erase_if(orders, [&](DateOrder order) { return !date.under(order); });
        }
    }
    return orders.size() == 1 ? std::optional(orders.front()) : std::nullopt;
}

DateOrder likeliest_order(const Survey& survey, std::size_t column,
                          std::span<const DateOrder> orders) {
    return std::ranges::min(orders, {}, [&](DateOrder order) {
        const std::vector<int> days = days_in(survey, column, order);
        long long way = 0;
        for (std::size_t row = 1; row < days.size(); ++row) {
            way += std::abs(days[row] - days[row - 1]);
        }
        return way;
    });
}

} // namespace kfactor::detail
