#pragma once

namespace kfactor::cli {

/// Parses the arguments and runs their command, or prints the help or the version.
void run_command_line(int argc, const char* const* argv);

} // namespace kfactor::cli
