#pragma once

#include "commands.hpp"

// Each command: from its arguments, through the library, to standard output.
namespace kfactor::cli {

/// Any of the library's jobs.
void run_job(const Command& command, const Arguments& arguments);

void run_web(const Command& command, const Arguments& arguments);

} // namespace kfactor::cli
