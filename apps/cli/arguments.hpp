#pragma once

#include "commands.hpp"

#include <span>
#include <string_view>

namespace kfactor::cli {

/// Sorts the words after the command by its table of options. Their values are the library's to
/// read.
Arguments arguments_of(const Command& command, std::span<const std::string_view> words);

} // namespace kfactor::cli
