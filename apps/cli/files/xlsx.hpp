#pragma once

#include "files/input.hpp"

#include <kfactor/formats/document.hpp>

namespace kfactor::cli {

/// Whether the input is a zip archive that begins like an Excel workbook.
bool is_workbook(const Input& input);

/// The rows of each sheet, with dates written out as ISO 8601.
std::vector<Rows> read_workbook(Input& input);

} // namespace kfactor::cli
