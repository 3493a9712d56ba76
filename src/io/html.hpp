#pragma once

#include "kfactor/formats/document.hpp"

#include <string>
#include <string_view>

namespace kfactor::io::detail {

/// A row for each row of a table, and for each line of text outside tables, and a `table_edge`
/// on either side of each table.
Rows html_rows(const std::string& name, std::string_view html);

} // namespace kfactor::io::detail
