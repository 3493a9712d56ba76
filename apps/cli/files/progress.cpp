#include "files/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

namespace kfactor::cli {

Progress::Progress(std::uint64_t total_bytes)
    : total_(total_bytes), on_terminal_(isatty(STDERR_FILENO) == 1) {}

Progress::~Progress() {
    if (drawn_) {
        std::fputs("\r\033[K", stderr);
    }
}

void Progress::reach(std::uint64_t bytes) {
    current_file_ = bytes;
    if (!on_terminal_ || Clock::now() - last_drawn_ < std::chrono::milliseconds(200)) {
        return;
    }
    last_drawn_ = Clock::now();
    drawn_ = true;
    const auto done = static_cast<double>(earlier_files_ + bytes);
    const double rate =
        std::max(done, 1.0) / std::chrono::duration<double>(last_drawn_ - started_).count();
    std::string line = fmt::format("{:.0f} MB read, {:.0f} MB/s", done / 1e6, rate / 1e6);
    if (total_ > 0) {
        const double share = std::min(done / static_cast<double>(total_), 1.0);
        const auto left = static_cast<long long>((1 - share) * static_cast<double>(total_) / rate);
        line = fmt::format("[{:<30}] {:3.0f}%, {:.0f} MB/s, {}:{:02} left",
                           std::string(static_cast<std::size_t>(30 * share), '#'), 100 * share,
                           rate / 1e6, left / 60, left % 60);
    }
    std::fputs(("\r" + line + "\033[K").c_str(), stderr);
}

} // namespace kfactor::cli
