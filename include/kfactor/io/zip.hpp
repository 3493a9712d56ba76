#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/package.hpp"

#include <span>
#include <string>

namespace kfactor::io {

/// The bytes of a zip archive; of `to_workbook`'s parts, an .xlsx file.
Result<std::string> zipped(std::span<const PackagePart> parts);

} // namespace kfactor::io
