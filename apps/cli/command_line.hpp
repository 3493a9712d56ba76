#pragma once

#include <span>
#include <string_view>

namespace kfactor::cli {

/// Does what the words after the program's name ask, or refuses.
void run_command_line(std::span<const std::string_view> words);

} // namespace kfactor::cli
