#include "system.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unicode/uchar.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <system_error>
#include <thread>

namespace kfactor::cli {

bool is_terminal(Stream stream) {
    return isatty(stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO) == 1;
}

std::string write_to(Stream stream, std::string_view bytes) {
    std::FILE* file = stream == Stream::output ? stdout : stderr;
    const bool is_written =
        std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
    return is_written ? "" : std::generic_category().message(errno);
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::size_t columns_taken(char32_t character) {
    const auto code = static_cast<UChar32>(character);
    if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) {
        return 0;
    }
    const auto width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

Date today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

unsigned processor_count() {
    return std::thread::hardware_concurrency();
}

std::vector<std::string> files_named(const std::string& argument) {
    return {argument};
}

bool is_same_file(const std::string& input, const std::string& other) {
    std::error_code absent;
    return std::filesystem::equivalent(input == "-" ? "/dev/stdin" : input, other, absent);
}

// As the program is installed, unpacked from an archive, or built in a clone.
std::string page_path() {
    std::error_code unknown;
    const auto folder = std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
    for (const char* place : {KFACTOR_INSTALLED_PAGE, "kfactor.html", "../dist/kfactor.html"}) {
        if (std::filesystem::is_regular_file(folder / place, unknown)) {
            return (folder / place).lexically_normal();
        }
    }
    return "";
}

bool open_in_browser(std::string page) {
    std::string opener = "xdg-open";
    const std::array<char*, 3> arguments{opener.data(), page.data(), nullptr};
    pid_t child = 0;
    int status = 0;
    return posix_spawnp(&child, opener.c_str(), nullptr, nullptr, arguments.data(), environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

} // namespace kfactor::cli
