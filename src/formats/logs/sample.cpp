#include "formats/logs/sample.hpp"

#include "formats/values/dates.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {
namespace {

Sample::Fit fit_as_dates(const Sample& sample, std::size_t column) {
    return sample.fit(column, [](std::string_view cell) { return DateReadings(cell).valid(); });
}

} // namespace

std::string Sample::label(std::size_t column) const {
    const std::string_view heading = cell_at(header, column);
    return heading.empty() ? fmt::format("column {}", column + 1) : quote(heading);
}

void ColumnNote::add(std::string_view role, std::optional<std::size_t> column) {
    if (column) {
        const bool says_so = heading_key(cell_at(sample_.header, *column)) == heading_key(role);
        items_.emplace_back(*column, says_so
                                         ? std::string(role)
                                         : fmt::format("{} as {}", sample_.label(*column), role));
    }
}

std::string ColumnNote::text() const {
    auto items = items_;
    std::ranges::sort(items);
    std::string note = "Columns: ";
    for (const auto& item : items) {
        note += item.second + (&item == &items.back() ? "." : ", ");
    }
    return note;
}

bool is_plainly_a_date(std::string_view text) {
    const DateReadings readings(text);
    const bool is_code = parse_number(text) && text.size() != 8;
    return !is_code && std::ranges::any_of(all_date_orders, [&](DateOrder order) {
        return readings.under(order) && exists(readings.under(order)->date);
    });
}

Result<std::optional<std::size_t>> choose_date_column(const Sample& sample,
                                                      const Headings& headings) {
    const auto candidates = headings.all(Party::nobody, Topic::date);
    for (const std::size_t column : candidates) {
        // Under "Time" or "Day", 5400 is no year and 86400 no day of a spreadsheet.
        const bool is_year = headings[column].vagueness > Heading::loose;
        const Sample::Fit fit =
            !headings[column].is_loose() || is_year
                ? fit_as_dates(sample, column)
                : sample.fit(column, [](std::string_view cell) {
                      return is_plainly_a_date(cell) || (cell.size() >= 10 && parse_number(cell) &&
                                                         DateReadings(cell).valid());
                  });
        if (fit.mostly()) {
            return column;
        }
    }
    if (candidates.empty() || headings[candidates.front()].vagueness > 1) {
        return std::nullopt;
    }
    KFACTOR_CHECK(check_dates(sample, candidates.front()));
    return candidates.front();
}

Result<void> check_dates(const Sample& sample, std::size_t column) {
    const Sample::Fit fit = fit_as_dates(sample, column);
    if (!fit.contradicted()) {
        return {};
    }
    return fail(
        fmt::format("The dates should be in {}, but {} of its {} are not dates, such as {}.",
                    sample.label(column), fit.filled - fit.fitting, count_of(fit.filled, "value"),
                    quote(fit.misfit)),
        "Write them as 2026-03-14, or give the column another heading.");
}

} // namespace kfactor::detail
