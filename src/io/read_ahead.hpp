#pragma once

#include <future>

namespace kfactor::io::detail {

/// Has `fill` make blocks until it returns false, and gives each to `use`, the last one too. With
/// more than one thread, the next block is made while this one is used.
template <class Block, class Fill, class Use>
void read_ahead(unsigned threads, Fill fill, Use use) {
    Block current;
    Block next;
    const auto launch =
        threads > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
    for (bool more = fill(current); more; std::swap(current, next)) {
        auto filled = std::async(launch, [&] { return fill(next); });
        use(current);
        more = filled.get();
    }
    use(current);
}

} // namespace kfactor::io::detail
