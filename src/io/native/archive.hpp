#pragma once

#include <archive.h>

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace kfactor::io::detail {

/// One pass of libarchive over some bytes.
class Archive {
public:
    using Support = int (*)(archive*);
    using Read = std::function<std::string_view()>;
    /// Takes an offset and its origin as lseek does, and returns the new place.
    using Seek = std::function<std::int64_t(std::int64_t, int)>;

    /// Reads one format through one filter. For some others, libarchive would start programs.
    Archive(std::string name, Support format, Support filter, Read read, Seek seek = {});
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive() = default;

    /// Moves to the next member, and gives its path. False at the end.
    bool next_member(std::string& path);

    /// The member's next chunk; empty at its end.
    std::string_view read();

    /// How many of the packed bytes were used.
    std::uint64_t consumed() const { return archive_filter_bytes(archive_.get(), -1); }

private:
    [[noreturn]] void fail() const;

    std::string name_;
    Read read_;
    Seek seek_;
    std::exception_ptr thrown_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace kfactor::io::detail
