#include "progress.hpp"

#include "system.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::cli {

ProgressBar::ProgressBar() : on_terminal_(is_terminal(Stream::errors)) {}

ProgressBar::~ProgressBar() {
    if (drawn_) {
        write_to(Stream::errors, "\r\033[K");
    }
}

void ProgressBar::show(io::Progress progress) {
    if (!on_terminal_ || Clock::now() - last_drawn_ < std::chrono::milliseconds(200)) {
        return;
    }
    last_drawn_ = Clock::now();
    drawn_ = true;
    const auto done = static_cast<double>(progress.bytes_done);
    const double rate =
        std::max(done, 1.0) / std::chrono::duration<double>(last_drawn_ - started_).count();
    std::string line = fmt::format("{:.0f} MB read, {:.0f} MB/s", done / 1e6, rate / 1e6);
    if (const auto total = static_cast<double>(progress.bytes_in_all); total > 0) {
        const double share = std::min(done / total, 1.0);
        const auto left = static_cast<long long>((1 - share) * total / rate);
        line = fmt::format("[{:<30}] {:3.0f}%, {:.0f} MB/s, {}:{:02} left",
                           std::string(static_cast<std::size_t>(30 * share), '#'), 100 * share,
                           rate / 1e6, left / 60, left % 60);
    }
    write_to(Stream::errors, "\r" + line + "\033[K");
}

} // namespace kfactor::cli
