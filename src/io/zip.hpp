#pragma once

#include "io/byte_stream.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace kfactor::io::detail {

/// A zip archive, read by the directory at its end.
class Zip {
public:
    Zip() = default;
    Zip(const Zip&) = delete;
    Zip& operator=(const Zip&) = delete;
    virtual ~Zip() = default;

    /// The content of a member, until the next is opened.
    virtual std::unique_ptr<ByteStream> open(std::size_t index, std::string name) = 0;

    std::vector<std::string> paths;
};

std::unique_ptr<Zip> open_zip(Stored& stored);

} // namespace kfactor::io::detail
