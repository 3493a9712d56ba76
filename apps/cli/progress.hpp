#pragma once

#include <kfactor/io/files.hpp>

#include <chrono>

namespace kfactor::cli {

/// A bar with the rate and the time left, on standard error if that is a terminal.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(io::Progress progress);

private:
    using Clock = std::chrono::steady_clock;

    bool on_terminal_;
    bool drawn_ = false;
    Clock::time_point started_ = Clock::now();
    Clock::time_point last_drawn_ = started_;
};

} // namespace kfactor::cli
