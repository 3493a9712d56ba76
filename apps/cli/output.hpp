#pragma once

#include <kfactor/model/notes.hpp>

#include <string_view>

namespace kfactor::cli {

/// Writes to standard output, and fails if the disk is full or the reader has gone.
void print_result(std::string_view text);

/// Writes the warnings among the notes to standard error.
void print_warnings(const Notes& notes);

void print_error(std::string_view message);

} // namespace kfactor::cli
