#pragma once

#include "files/documents.hpp"

#include <kfactor/jobs/ladder.hpp>

#include <span>

namespace kfactor::cli {

/// Streams the files into the ladder, each member of a zip archive as a file of its own.
void feed_ladder(Ladder& ladder, std::span<const FileName> files, unsigned threads);

} // namespace kfactor::cli
