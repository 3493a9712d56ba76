#include "failure.hpp"
#include "output.hpp"
#include "posix.hpp"
#include "runners.hpp"

#include <filesystem>

namespace kfactor::cli {
namespace {

namespace fs = std::filesystem;

/// Beside the program, as it is installed or as it is built in a clone.
fs::path find_page() {
    std::error_code ignored;
    const fs::path folder = program_path().parent_path();
    for (const char* place : {KFACTOR_INSTALLED_PAGE, "../dist/kfactor.html"}) {
        if (fs::is_regular_file(folder / place, ignored)) {
            return (folder / place).lexically_normal();
        }
    }
    refuse("", "The page is not built.",
           "Run scripts/web in the project's folder, then try again.");
}

} // namespace

void run_web(const Command& /*command*/, const Arguments& /*arguments*/) {
    const fs::path page = find_page();
    print_result(printable(page.string()) + '\n');
    if (!open_in_browser(page)) {
        refuse("", "No browser could be started with xdg-open.",
               "Open the file above in one yourself.");
    }
}

} // namespace kfactor::cli
