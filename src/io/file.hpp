#pragma once

#include "io/refusal.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace kfactor::io::detail {

/// Small enough to stay in the cache. The kernel copies several times faster into it on some
/// processors when it is aligned like the pages it copies from.
struct alignas(4096) ReadBuffer {
    std::array<char, std::size_t{128} << 10> bytes;
};

/// An open file; "-" is standard input.
class File {
public:
    explicit File(const std::string& path);
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    const std::string& name() const { return name_; }

    /// Whether it lies on a disk, so that `read_at` works.
    bool is_regular() const { return regular_; }

    /// Of a regular file.
    std::uint64_t size() const { return size_; }

    /// The next bytes; empty at the end.
    std::string_view read(ReadBuffer& buffer) const;

    /// Up to `most` bytes from `offset`. Any thread may call it.
    std::string_view read_at(std::uint64_t offset, std::uint64_t most, ReadBuffer& buffer) const;

    /// Shows `use` a stretch of the file without copying it. Returns false if it cannot be mapped.
    bool view(std::uint64_t begin, std::uint64_t end,
              const std::function<void(std::string_view)>& use) const;

private:
    std::string name_;
    int descriptor_;
    bool regular_ = false;
    std::uint64_t size_ = 0;
};

[[noreturn]] inline void refuse_to_read(const std::string& name, const std::string& reason) {
    refuse(name, reason + ".", "Name a file, or - for standard input.");
}

/// Nothing, unless it is a regular file.
std::optional<std::uint64_t> size_of_file(const std::string& path);

} // namespace kfactor::io::detail
