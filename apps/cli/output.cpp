#include "output.hpp"

#include "failure.hpp"
#include "report/display.hpp"
#include "terminal.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace kfactor::cli {

void print_result(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        refuse("standard output", std::generic_category().message(errno) + ".",
               "The output is incomplete.");
    }
}

void print_warnings(const Notes& notes) {
    for (const Note& note : notes) {
        if (note.warning) {
            std::fputs(paragraph(note.text, "warning: ").c_str(), stderr);
        }
    }
}

void print_error(std::string_view message) {
    std::fputs(("kfactor: " + printable(message) + '\n').c_str(), stderr);
}

} // namespace kfactor::cli
