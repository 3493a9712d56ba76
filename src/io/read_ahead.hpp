#pragma once

#include <array>
#include <cstddef>
#include <functional>

namespace kfactor::io::detail {

inline constexpr std::size_t blocks_ahead = 4;

/// Each is given the block's index. The first returns whether more is to come.
using FillBlock = std::function<bool(std::size_t)>;
using UseBlock = std::function<void(std::size_t)>;

/// False, with nothing done, if no thread can be had.
bool fill_on_another_thread(const FillBlock& fill, const UseBlock& use);

/// Has `fill` make blocks until it returns false, and gives each to `use`, the last one too. With
/// more than one thread, the next blocks are made while this one is used.
template <class Block, class Fill, class Use>
void read_ahead(unsigned threads, Fill fill, Use use) {
    std::array<Block, blocks_ahead> blocks;
    if (threads > 1 &&
        fill_on_another_thread([&](std::size_t index) { return fill(blocks[index]); },
                               [&](std::size_t index) { use(blocks[index]); })) {
        return;
    }
    for (bool more = true; more; use(blocks[0])) {
        more = fill(blocks[0]);
    }
}

} // namespace kfactor::io::detail
