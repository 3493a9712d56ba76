// The file is cut into parts before Event tags. Each part is scanned as if it began a file, and
// handed to the ladder in turn. If a part's end shows that the cut lay inside a comment or a game,
// one thread goes on from the start of that part.

#include "io/parallel_pgn.hpp"

#include "io/refusal.hpp"
#include "kfactor/formats/pgn.hpp"
#include "pool/reader.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>

namespace kfactor::io::detail {
namespace {

constexpr std::uint64_t part_size = std::uint64_t{4} << 20;
constexpr std::uint64_t no_end = std::numeric_limits<std::uint64_t>::max();

/// Where a part begins; `no_end` if the file ends first or has no Event tag near there.
std::uint64_t start_of_part(const File& file, std::uint64_t part, ReadBuffer& buffer) {
    if (part == 0) {
        return 0;
    }
    for (const std::size_t window : {std::size_t{8} << 10, buffer.bytes.size()}) {
        const std::size_t found =
            file.read_at(part * part_size, window, buffer).find("\n[Event \"");
        if (found != std::string_view::npos) {
            return part * part_size + found + 1;
        }
    }
    return no_end;
}

class ParallelScan {
public:
    ParallelScan(const File& file, Ladder& ladder, const Listener& progress)
        : file_(file), ladder_(ladder), progress_(progress) {}

    void run(unsigned threads) {
        {
            std::vector<std::jthread> others;
            try {
                while (others.size() + 1 < threads) {
                    others.emplace_back([this] { work(); });
                }
                // NOLINTNEXTLINE(bugprone-empty-catch): fewer threads will do
            } catch (const std::system_error&) {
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
            const auto buffer = std::make_unique<ReadBuffer>();
            PoolFeed feed(ladder_.reader().selection());
            while (scan_part(next_part_++, feed, *buffer)) {
            }
        } catch (...) {
            const std::lock_guard lock(mutex_);
            thrown_ = thrown_ ? thrown_ : std::current_exception();
            stopped_ = true;
            turn_changed_.notify_all();
        }
    }

    bool scan_part(std::uint64_t part, PoolFeed& feed, ReadBuffer& buffer) {
        const std::uint64_t begin = start_of_part(file_, part, buffer);
        const std::uint64_t end = start_of_part(file_, part + 1, buffer);
        PgnScanner scanner(feed);
        const bool sound =
            begin != no_end && end != no_end &&
            file_.view(begin, end, [&](std::string_view bytes) { scanner.feed(bytes); }) &&
            scanner.finish();

        feed.collector.number_names();

        std::unique_lock lock(mutex_);
        turn_changed_.wait(lock, [&] { return stopped_ || turn_ == part; });
        stopped_ = stopped_ || !sound;
        if (!stopped_) {
            must(ladder_.reader().take(feed, lines_));
            lines_ += scanner.lines();
            done_ = end;
            ++turn_;
            progress_(done_);
        }
        turn_changed_.notify_all();
        return !stopped_;
    }

    /// The last part, or all that follows a bad cut.
    void scan_rest() {
        const auto buffer = std::make_unique<ReadBuffer>();
        PoolFeed feed(ladder_.reader().selection());
        PgnScanner scanner(feed);
        const auto next_chunk = [&] { return file_.read_at(done_, no_end, *buffer); };
        for (std::string_view chunk = next_chunk(); !chunk.empty(); chunk = next_chunk()) {
            scanner.feed(chunk);
            if (feed.collector.size() >= games_at_a_time) {
                must(ladder_.reader().take(feed, lines_));
            }
            progress_(done_ += chunk.size());
        }
        scanner.finish();
        must(ladder_.reader().take(feed, lines_));
    }

    const File& file_;
    Ladder& ladder_;
    const Listener& progress_;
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

bool scan_in_parallel(const File& file, unsigned threads, Ladder& ladder,
                      const Listener& progress) {
    ParallelScan(file, ladder, progress).run(threads);
    return true;
}

} // namespace kfactor::io::detail
