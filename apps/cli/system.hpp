#pragma once

#include <kfactor/model/date.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// All that the command line asks of the system. The folder native has it for POSIX, and apps/node
// for Node.js.
namespace kfactor::cli {

enum class Stream : std::uint8_t { output, errors };

bool is_terminal(Stream stream);

/// Returns why it failed, or nothing.
std::string write_to(Stream stream, std::string_view bytes);

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// In a terminal, by Unicode's widths.
std::size_t columns_taken(char32_t character);

/// In the local time zone.
Date today();

unsigned processor_count();

/// The files that an argument means, on a system whose shell leaves wildcards to the program.
std::vector<std::string> files_named(const std::string& argument);

/// "-" is standard input.
bool is_same_file(const std::string& input, const std::string& other);

/// Where kfactor.html is installed; empty if nowhere.
std::string page_path();

bool open_in_browser(std::string page);

/// A file that appears whole or not at all. It is written beside its place and then renamed, so a
/// failure or an interruption leaves an earlier file as it was.
class WholeFile {
public:
    WholeFile() = default;
    WholeFile(const WholeFile&) = delete;
    WholeFile& operator=(const WholeFile&) = delete;
    virtual ~WholeFile() = default;

    virtual void write(std::string_view bytes) = 0;
    virtual void commit() = 0;
};

/// One at a time.
std::unique_ptr<WholeFile> begin_file(const std::string& path);

} // namespace kfactor::cli
