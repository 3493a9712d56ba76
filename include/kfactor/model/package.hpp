#pragma once

#include <string>

namespace kfactor {

/// A member of a zip archive.
struct PackagePart {
    std::string path;
    std::string content;
};

} // namespace kfactor
