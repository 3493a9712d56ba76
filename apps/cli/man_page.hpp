#pragma once

#include <string>

namespace kfactor::cli {

/// kfactor(1) in roff, written from the definitions of the commands and options.
std::string man_page();

} // namespace kfactor::cli
