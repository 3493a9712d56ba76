#pragma once

#include "files/progress.hpp"

#include <kfactor/jobs/ladder.hpp>

#include <string>

namespace kfactor::cli {

/// Scans an uncompressed PGN file on several threads, with the result of a single one.
void scan_in_parallel(const std::string& path, unsigned threads, Ladder& ladder,
                      Progress& progress);

} // namespace kfactor::cli
