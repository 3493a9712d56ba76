#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct archive;

namespace kfactor::cli {

/// A file or standard input as chunks of bytes, unpacked if it is gz, bz2, xz, zst or zip.
class Input {
public:
    /// "-" is standard input.
    explicit Input(const std::string& path);

    const std::string& name() const { return name_; }

    /// The name of the current member of a zip archive; empty for any other file.
    const std::string& member() const { return member_; }

    /// Moves to the next file of a zip archive, if there is one.
    bool next_member();

    /// The first 256 KiB or so of the current member, which `read` will still return.
    std::string_view start();

    /// The next chunk of the current member; empty at its end. It is valid until the next call.
    std::string_view read();

    /// Fails if a zip archive holds another file, which would go unread.
    void expect_end();

private:
    std::string_view read_block();
    [[noreturn]] void fail() const;

    std::string name_;
    std::string member_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
    std::string start_;
    bool start_pending_ = false;
    bool at_end_ = false;
};

} // namespace kfactor::cli
