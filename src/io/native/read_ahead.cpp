#include "io/read_ahead.hpp"

#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>

namespace kfactor::io::detail {
namespace {

/// Blocks on their way from one thread to another. The maker goes on while there is room, since
/// waking a thread can take as long as making a block.
class BlockRing {
public:
    void make_all(const FillBlock& fill) {
        const Closer closer(*this);
        for (bool more = true; more && wait([&] { return made_ - used_ < blocks_ahead; });) {
            more = fill(made_ % blocks_ahead);
            count(made_);
        }
    }

    void use_all(const UseBlock& use) {
        const Closer closer(*this);
        while (wait([&] { return used_ < made_; })) {
            use(used_ % blocks_ahead);
            count(used_);
        }
    }

private:
    /// However one side leaves, the other must not wait for it.
    class Closer {
    public:
        explicit Closer(BlockRing& ring) : ring_(ring) {}
        Closer(const Closer&) = delete;
        Closer& operator=(const Closer&) = delete;
        ~Closer() { ring_.count(ring_.left_); }

    private:
        BlockRing& ring_;
    };

    template <class Condition>
    bool wait(Condition holds) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return left_ > 0 || holds(); });
        return holds();
    }

    void count(std::size_t& counter) {
        const std::lock_guard lock(mutex_);
        ++counter;
        changed_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t made_ = 0;
    std::size_t used_ = 0;
    std::size_t left_ = 0;
};

} // namespace

bool fill_on_another_thread(const FillBlock& fill, const UseBlock& use) {
    BlockRing ring;
    auto maker =
        std::async(std::launch::async | std::launch::deferred, [&] { ring.make_all(fill); });
    if (maker.wait_for(std::chrono::seconds(0)) == std::future_status::deferred) {
        return false;
    }
    ring.use_all(use);
    maker.get();
    return true;
}

} // namespace kfactor::io::detail
