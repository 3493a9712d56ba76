// The file is cut into parts before Event tags. Each part is scanned as if it began a file, and
// handed to the ladder in turn. If a part's end shows that the cut lay inside a comment or a game,
// one thread goes on from the start of that part.

#include "files/parallel_pgn.hpp"

#include "failure.hpp"

#include <kfactor/formats/pgn.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>

namespace kfactor::cli {
namespace {

constexpr std::uint64_t part_size = std::uint64_t{2} << 20;
constexpr std::uint64_t no_end = std::numeric_limits<std::uint64_t>::max();

class SharedFile {
public:
    explicit SharedFile(std::string path)
        : path_(std::move(path)), descriptor_(open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {}
    SharedFile(const SharedFile&) = delete;
    SharedFile& operator=(const SharedFile&) = delete;
    ~SharedFile() { close(descriptor_); }

    /// Empty at the end of the file.
    std::string_view read(std::uint64_t offset, std::span<char> buffer) const {
        const ssize_t size =
            pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(offset));
        if (size < 0) {
            refuse(path_, std::generic_category().message(errno) + ".", "Check the disk.");
        }
        return {buffer.data(), static_cast<std::size_t>(size)};
    }

    /// Where a part begins; `no_end` if the file ends first or has no Event tag near there.
    std::uint64_t cut(std::uint64_t part, std::span<char> buffer) const {
        for (const std::size_t window : {std::size_t{8} << 10, buffer.size()}) {
            const std::size_t found =
                part == 0 ? 0 : read(part * part_size, buffer.first(window)).find("\n[Event \"");
            if (found != std::string_view::npos) {
                return part == 0 ? 0 : part * part_size + found + 1;
            }
        }
        return no_end;
    }

private:
    std::string path_;
    int descriptor_;
};

class ParallelScan {
public:
    ParallelScan(const std::string& path, Ladder& ladder, Progress& progress)
        : file_(path), ladder_(ladder), progress_(progress) {}

    void run(unsigned threads) {
        {
            std::vector<std::jthread> others;
            try {
                while (others.size() + 1 < threads) {
                    others.emplace_back([this] { work(); });
                }
            } catch (
                const std::system_error&) { // NOLINT(bugprone-empty-catch): fewer threads will do
            }
            work();
        }
        if (thrown_) {
            std::rethrow_exception(thrown_);
        }
        scan_rest();
    }

private:
    void work() {
        try {
            std::vector<char> buffer(std::size_t{128} << 10);
            LadderFeed feed(ladder_);
            while (scan_part(next_part_++, feed, buffer)) {
            }
        } catch (...) {
            const std::lock_guard lock(mutex_);
            thrown_ = thrown_ ? thrown_ : std::current_exception();
            stopped_ = true;
            turn_changed_.notify_all();
        }
    }

    bool scan_part(std::uint64_t part, LadderFeed& feed, std::span<char> buffer) {
        const std::uint64_t begin = file_.cut(part, buffer);
        const std::uint64_t end = file_.cut(part + 1, buffer);
        PgnScanner scanner(feed);
        std::uint64_t at = begin;
        for (std::size_t size = 1; at < end && end != no_end && size > 0; at += size) {
            const std::string_view chunk =
                file_.read(at, buffer.first(std::min<std::uint64_t>(buffer.size(), end - at)));
            scanner.feed(chunk);
            size = chunk.size();
        }
        const bool sound = scanner.finish() && at == end && end != no_end;

        std::unique_lock lock(mutex_);
        turn_changed_.wait(lock, [&] { return stopped_ || turn_ == part; });
        stopped_ = stopped_ || !sound;
        if (!stopped_) {
            must(ladder_.take(feed, lines_));
            lines_ += scanner.lines();
            done_ = end;
            ++turn_;
            progress_.reach(done_);
        }
        turn_changed_.notify_all();
        return !stopped_;
    }

    /// The last part, or all that follows a bad cut.
    void scan_rest() {
        std::vector<char> buffer(std::size_t{128} << 10);
        LadderFeed feed(ladder_);
        PgnScanner scanner(feed);
        for (std::string_view chunk = file_.read(done_, buffer); !chunk.empty();
             chunk = file_.read(done_, buffer)) {
            scanner.feed(chunk);
            must(ladder_.take(feed, lines_));
            progress_.reach(done_ += chunk.size());
        }
        scanner.finish();
        must(ladder_.take(feed, lines_));
    }

    SharedFile file_;
    Ladder& ladder_;
    Progress& progress_;
    std::atomic<std::uint64_t> next_part_ = 0;

    std::mutex mutex_; ///< Guards what follows, the ladder and the progress.
    std::condition_variable turn_changed_;
    std::uint64_t turn_ = 0;
    std::uint64_t done_ = 0;
    std::size_t lines_ = 0;
    bool stopped_ = false;
    std::exception_ptr thrown_;
};

} // namespace

void scan_in_parallel(const std::string& path, unsigned threads, Ladder& ladder,
                      Progress& progress) {
    ParallelScan(path, ladder, progress).run(threads);
}

} // namespace kfactor::cli
