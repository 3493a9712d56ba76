#include "formats/values/date_column.hpp"

#include "formats/readers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {

std::string_view to_string(DateOrder order) {
    constexpr std::array<std::string_view, 3> names{"ymd", "dmy", "mdy"};
    return names[std::to_underlying(order)];
}

DateColumn::DateColumn(std::optional<DateOrder> stated)
    : orders_(all_date_orders.begin(), all_date_orders.end()) {
    if (stated) {
        orders_ = {*stated};
    }
}

void DateColumn::observe(const DateReadings& date, std::string_view text, std::size_t line) {
    const auto impossible = [&](DateOrder order) { return !date.under(order); };
    if (orders_.size() == 1 || std::ranges::all_of(orders_, impossible)) {
        return;
    }
    std::erase_if(orders_, impossible);
    if (example_line_ == 0 && std::ranges::any_of(orders_, [&](DateOrder order) {
            return date.under(order) != read(date);
        })) {
        example_ = text;
        example_line_ = line;
    }
}

std::unexpected<Error> DateColumn::doubt() const {
    std::vector<std::string> readings;
    std::vector<std::string> names;
    for (const DateOrder order : orders_) {
        readings.push_back(to_string(DateReadings(example_).under(order)->date));
        names.emplace_back(to_string(order));
    }
    auto failure =
        fail_at(example_line_,
                fmt::format("The date {} may mean {}, and the result depends on it.",
                            quote(example_), listed(readings, "or")),
                fmt::format("Give " KFACTOR_OPTION("date-order") " {}.", listed(names, "or")));
    failure.error().kind = Error::Kind::ambiguous_dates;
    failure.error().option = "date-order";
    for (std::size_t index = 0; index < names.size(); ++index) {
        failure.error().offers.push_back({readings[index], "date-order", names[index]});
    }
    return failure;
}

std::string DateColumn::complaint(std::string_view text) const {
    if (DateReadings(text).valid()) {
        return fmt::format("{} is not a date in the order {}, like the others. Correct it, or "
                           "give " KFACTOR_OPTION("date-order") ".",
                           quote(text), to_string(orders_.front()));
    }
    return fmt::format("{} is not a date.", quote(text));
}

} // namespace kfactor::detail
