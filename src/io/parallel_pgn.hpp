#pragma once

#include "io/byte_stream.hpp"
#include "io/file.hpp"
#include "kfactor/jobs/ladder.hpp"

namespace kfactor::io::detail {

/// How many games a feed gathers before the ladder takes them.
inline constexpr std::size_t games_at_a_time = 4096;

/// Scans an uncompressed PGN file on several threads, with the result of a single one. False,
/// with nothing done, on a system without threads.
bool scan_in_parallel(const File& file, unsigned threads, Ladder& ladder, const Listener& progress);

} // namespace kfactor::io::detail
