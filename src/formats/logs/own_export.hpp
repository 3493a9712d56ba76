#pragma once

#include "formats/readers.hpp"

#include <string>
#include <vector>

namespace kfactor::detail::own_log {

/// Whether the document has every column of version 1 of the page's export.
bool is_export(const Document& document);

/// The rows of such an export, in the order of `exported_columns`. A backup must come back whole,
/// so a cell that cannot be read stays as it is. Only dates are respelt, for spreadsheets change
/// them.
Result<std::vector<std::vector<std::string>>> exported_rows(const Document& document,
                                                            const ReadOptions& options);

} // namespace kfactor::detail::own_log
