#include "failure.hpp"
#include "output.hpp"
#include "runners.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>

namespace kfactor::cli {
namespace {

namespace fs = std::filesystem;

/// Beside the program, as it is installed or as it is built in a clone.
fs::path find_page() {
    std::error_code ignored;
    const fs::path folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    for (const char* place : {KFACTOR_INSTALLED_PAGE, "../dist/kfactor.html"}) {
        if (fs::is_regular_file(folder / place, ignored)) {
            return (folder / place).lexically_normal();
        }
    }
    refuse("", "The page is not built.",
           "Run scripts/web in the project's folder, then try again.");
}

bool open_in_browser(std::string page) {
    std::string opener = "xdg-open";
    const std::array<char*, 3> arguments{opener.data(), page.data(), nullptr};
    pid_t child = 0;
    int status = 0;
    return posix_spawnp(&child, opener.c_str(), nullptr, nullptr, arguments.data(), environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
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
