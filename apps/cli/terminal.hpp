#pragma once

#include <kfactor/report/text.hpp>

#include <string>
#include <string_view>

namespace kfactor::cli {

/// Unicode's widths, and bold type if standard output is a terminal and NO_COLOR is not set.
TextStyle terminal_style();

/// The text wrapped for the terminal, after `lead` on the first line and as many spaces below.
std::string paragraph(std::string_view text, std::string_view lead = "");

} // namespace kfactor::cli
