#include "posix.hpp"

#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <ctime>
#include <tuple>

namespace kfactor::cli {
namespace {

std::atomic<const char*> path_to_remove = nullptr;

void remove_and_stop(int signal) {
    if (const char* path = path_to_remove) {
        unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) == 1;
}

Date today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

int process_id() {
    return getpid();
}

std::filesystem::path program_path() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

bool open_in_browser(std::string page) {
    std::string opener = "xdg-open";
    const std::array<char*, 3> arguments{opener.data(), page.data(), nullptr};
    pid_t child = 0;
    int status = 0;
    return posix_spawnp(&child, opener.c_str(), nullptr, nullptr, arguments.data(), environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

void remove_if_stopped(const char* path) {
    path_to_remove = path;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) {
        if (std::signal(signal, remove_and_stop) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

void copy_permissions(const std::string& path, std::FILE* file) {
    if (struct stat old{}; stat(path.c_str(), &old) == 0) {
        // Only root may give a file away, and the mode matters more.
        std::ignore = fchown(fileno(file), old.st_uid, old.st_gid);
        fchmod(fileno(file), old.st_mode & 07777);
    }
}

} // namespace kfactor::cli
