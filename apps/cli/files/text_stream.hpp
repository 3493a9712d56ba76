#pragma once

#include "files/decoder.hpp"
#include "files/input.hpp"

#include <kfactor/formats/document.hpp>

namespace kfactor::cli {

/// An input as chunks of UTF-8.
class TextStream {
public:
    /// Fails once more than `limit` bytes have been unpacked.
    TextStream(Input& input, const std::string& encoding, std::uint64_t limit);

    Shape shape() const { return shape_; }
    std::string name() const { return input_.name(); }
    const Notes& notes() const { return decoder_.notes(); }

    /// Lowers the limit, now that the shape is known.
    void limit_to(std::uint64_t limit) { limit_ = limit; }

    /// The next chunk; empty at the end.
    std::string read();

    std::string read_all();

private:
    Input& input_;
    Decoder decoder_;
    std::uint64_t limit_;
    std::uint64_t unpacked_ = 0;
    bool at_end_ = false;
    std::string start_;
    Shape shape_;
};

} // namespace kfactor::cli
