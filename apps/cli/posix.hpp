#pragma once

#include <kfactor/model/date.hpp>

#include <cstdio>
#include <filesystem>
#include <string>

// All that the command line asks of the system beyond standard C++.
namespace kfactor::cli {

bool is_terminal(std::FILE* stream);

/// In the local time zone.
Date today();

int process_id();

/// Empty if it is not known.
std::filesystem::path program_path();

/// Whether xdg-open could do so.
bool open_in_browser(std::string page);

/// Has the file removed if a signal stops the program. The path must last until the next call;
/// null stands for no file.
void remove_if_stopped(const char* path);

/// Gives the open file the owner and mode of the one at `path`, if there is one.
void copy_permissions(const std::string& path, std::FILE* file);

} // namespace kfactor::cli
