#pragma once

#include "commands.hpp"

#include <string>

// Help, written from the definitions of the commands and options.
namespace kfactor::cli {

bool is_positional(const Command& command, const Option& option);

/// "kfactor game RATING OPPONENT [RESULT] [OPTIONS]".
std::string usage(const Command& command);

inline constexpr std::string_view exit_statuses =
    "0 done, 1 the input cannot be rated, 2 wrong usage.";

/// "--date" or "-k".
std::string flag_of(const Option& option);

/// "--date DATE".
std::string synopsis(const Command& command, const Option& option);

/// The option's help, with its choices and those of the command's systems that use it.
std::string description(const Command& command, const Option& option);

std::string general_help();
std::string command_help(const Command& command);

} // namespace kfactor::cli
