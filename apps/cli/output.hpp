#pragma once

#include "io/refusal.hpp"
#include "system.hpp"

#include <kfactor/model/notes.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace kfactor::cli {

using io::detail::must;
using io::detail::refuse;

[[noreturn]] void refuse_usage(std::string message, std::string remedy);

/// For one that cannot be written.
[[noreturn]] void refuse_file(std::string path, const std::string& reason);

/// Prints the error, and returns the exit status.
int report_failure(const Error& error);

/// Writes to standard output, and fails if the disk is full or the reader has gone.
void print_result(std::string_view text);

/// Writes the warnings among the notes to standard error.
void print_warnings(const Notes& notes);

/// A file that appears whole or not at all, or standard output for "-".
class Destination {
public:
    explicit Destination(const std::string& path);

    void write(std::string_view bytes);
    void commit();

private:
    void pass_on(std::string_view bytes);

    std::unique_ptr<WholeFile> file_;
    std::string waiting_;
};

} // namespace kfactor::cli
