#pragma once

#include "formats/values/dates.hpp"

#include <string>
#include <vector>

namespace kfactor::detail {

/// Works out the order of the parts in a file's dates, which all share it.
class DateColumn {
public:
    explicit DateColumn(std::optional<DateOrder> stated);

    /// Drops the orders under which this date does not exist, unless that would drop them all.
    void observe(const DateReadings& date, std::string_view text, std::size_t line);

    /// Whether the remaining orders read some date differently.
    bool ambiguous() const { return orders_.size() > 1 && example_line_ > 0; }

    /// Whether the dates are of a form that could still prove ambiguous.
    bool open() const { return orders_.size() == 2 || ambiguous(); }

    const std::vector<DateOrder>& orders() const { return orders_; }

    const std::optional<Moment>& read(const DateReadings& date) const {
        return date.under(orders_.front());
    }

    /// The error that names an ambiguous date, and --date-order.
    std::unexpected<Error> doubt() const;

    /// Why `text` could not be read.
    std::string complaint(std::string_view text) const;

private:
    std::vector<DateOrder> orders_;
    std::string example_;
    std::size_t example_line_ = 0;
};

std::string_view to_string(DateOrder order);

} // namespace kfactor::detail
