#pragma once

#include <chrono>
#include <cstdint>

namespace kfactor::cli {

/// A bar with the rate and the time left, on standard error if that is a terminal.
class Progress {
public:
    /// A total of 0 is unknown, as for a pipe.
    explicit Progress(std::uint64_t total_bytes);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// How far the current file has been read.
    void reach(std::uint64_t bytes);
    void next_file() { earlier_files_ += current_file_; }

private:
    using Clock = std::chrono::steady_clock;

    std::uint64_t total_;
    std::uint64_t earlier_files_ = 0;
    std::uint64_t current_file_ = 0;
    bool on_terminal_;
    bool drawn_ = false;
    Clock::time_point started_ = Clock::now();
    Clock::time_point last_drawn_ = started_;
};

} // namespace kfactor::cli
