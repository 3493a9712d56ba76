#pragma once

#include "io/archive.hpp"
#include "io/byte_stream.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kfactor::io::detail {

/// A zip archive, read by the directory at its end.
class Zip {
public:
    explicit Zip(ByteStream& source);

    const std::vector<std::string>& paths() const { return paths_; }

    /// The content of a member, until the next is opened.
    std::unique_ptr<ByteStream> open(std::size_t index, std::string name);

private:
    class Member;
    void rewind();

    std::string copy_; ///< Of a source that can be read only once.
    std::optional<Stored> in_memory_;
    Stored* stored_;
    std::int64_t place_ = 0;
    std::optional<Archive> archive_;
    std::size_t next_index_ = 0;
    std::vector<std::string> paths_;
};

} // namespace kfactor::io::detail
