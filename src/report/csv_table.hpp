#pragma once

#include "report/fields.hpp"

#include <string>

namespace kfactor::detail {

std::string csv_header(const Fields& fields);
std::string csv_line(const Fields& fields);

/// A header and a line for each item; nothing at all if there are none.
template <class Items, class FieldsOf>
std::string csv_table(const Items& items, FieldsOf fields_of_item) {
    std::string table = items.empty() ? "" : csv_header(fields_of_item(items.front()));
    for (const auto& item : items) {
        table += csv_line(fields_of_item(item));
    }
    return table;
}

} // namespace kfactor::detail
