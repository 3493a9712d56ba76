#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <future>
#include <mutex>

namespace kfactor::io::detail {

/// Blocks on their way from one thread to another. The maker goes on while there is room, since
/// waking a thread can take as long as making a block.
template <class Block>
class BlockRing {
public:
    template <class Fill>
    void make_all(Fill& fill) {
        const Closer closer(*this);
        for (bool more = true; more && wait([&] { return made_ - used_ < blocks_.size(); });) {
            more = fill(blocks_[made_ % blocks_.size()]);
            count(made_);
        }
    }

    template <class Use>
    void use_all(Use& use) {
        const Closer closer(*this);
        while (wait([&] { return used_ < made_; })) {
            use(blocks_[used_ % blocks_.size()]);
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

    std::array<Block, 4> blocks_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t made_ = 0;
    std::size_t used_ = 0;
    std::size_t left_ = 0;
};

/// Has `fill` make blocks until it returns false, and gives each to `use`, the last one too. With
/// more than one thread, the next blocks are made while this one is used.
template <class Block, class Fill, class Use>
void read_ahead(unsigned threads, Fill fill, Use use) {
    BlockRing<Block> ring;
    const auto launch =
        threads > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
    auto maker = std::async(launch, [&] { ring.make_all(fill); });
    if (maker.wait_for(std::chrono::seconds(0)) != std::future_status::deferred) {
        ring.use_all(use);
        maker.get();
        return;
    }
    Block block;
    for (bool more = true; more; use(block)) {
        more = fill(block);
    }
}

} // namespace kfactor::io::detail
