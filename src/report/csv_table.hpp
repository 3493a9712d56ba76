#pragma once

#include "report/fields.hpp"

#include <string>

namespace kfactor {

std::string csv_header(const Fields& fields);
std::string csv_line(const Fields& fields);

} // namespace kfactor
