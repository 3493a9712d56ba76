#pragma once

#include "io/file.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace kfactor::io::detail {

/// Hears how many of a file's bytes are done.
using Listener = std::function<void(std::uint64_t)>;

class Stored;

/// Bytes in chunks: of a file, or of what is packed in one.
class ByteStream {
public:
    static constexpr std::size_t start_size = std::size_t{256} << 10;

    explicit ByteStream(std::string name) : name_(std::move(name)) {}
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;
    virtual ~ByteStream() = default;

    /// For messages.
    const std::string& name() const { return name_; }

    /// At least the first `start_size` bytes, which `read` will still return. Call it before that.
    std::string_view start();

    /// The next chunk; empty at the end. It is valid until the next call.
    std::string_view read();

    /// Itself, if it can be read at any place.
    virtual Stored* stored() { return nullptr; }

private:
    virtual std::string_view next() = 0;

    std::string name_;
    std::string start_;
    bool start_pending_ = false;
    bool at_end_ = false;
};

/// A file as it lies on a disk, comes down a pipe, or is in memory.
class Stored final : public ByteStream {
public:
    explicit Stored(const File& file, Listener listener = {});
    Stored(std::string name, std::string_view bytes);

    Stored* stored() override { return file_ == nullptr || file_->is_regular() ? this : nullptr; }

    /// Null for bytes in memory.
    const File* file() const { return file_; }

    std::uint64_t size() const { return file_ == nullptr ? bytes_.size() : file_->size(); }
    std::string_view read_at(std::uint64_t offset);
    void report(std::uint64_t done) const;

private:
    std::string_view next() override;

    const File* file_ = nullptr;
    std::string_view bytes_;
    Listener listener_;
    std::unique_ptr<ReadBuffer> buffer_;
    std::uint64_t done_ = 0;
};

} // namespace kfactor::io::detail
