#pragma once

#include "io/byte_stream.hpp"
#include "io/decoder.hpp"
#include "kfactor/formats/document.hpp"

#include <cstdint>
#include <limits>
#include <string>

namespace kfactor::io::detail {

/// A source as chunks of UTF-8.
class TextStream {
public:
    TextStream(ByteStream& source, const std::string& encoding, const Signature& signature);

    Shape shape() const { return shape_; }
    const std::string& name() const { return source_.name(); }
    const Notes& notes() const { return decoder_.notes(); }
    std::string encoding() const { return decoder_.encoding(); }

    /// Has `read` fail with `error` once more than `limit` bytes have been unpacked.
    void limit_to(std::uint64_t limit, Error error);

    /// The next chunk; empty at the end.
    std::string read();

    /// The whole text, or as much as shows that it is longer than `most`.
    std::string read_up_to(std::size_t most);

private:
    ByteStream& source_;
    Decoder decoder_;
    std::uint64_t limit_ = std::numeric_limits<std::uint64_t>::max();
    Error past_limit_;
    std::uint64_t unpacked_ = 0;
    bool at_end_ = false;
    std::string start_;
    Shape shape_;
};

} // namespace kfactor::io::detail
