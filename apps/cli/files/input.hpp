#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct archive;

namespace kfactor::cli {

/// A file or standard input as chunks of bytes, unpacked if it is gz, bz2, xz, zst or zip.
class Input {
public:
    /// "-" is standard input.
    explicit Input(const std::string& path);

    /// For messages, with the member of a zip archive after its first.
    std::string name() const { return members_read_ > 1 ? name_ + " (" + member_ + ")" : name_; }

    /// The name of the current member of a zip archive; empty for any other file.
    const std::string& member() const { return member_; }

    /// Whether this is an uncompressed file on a disk, which can be read at any place.
    bool is_plain_file() const;

    /// Has `listener` told after each read how many of the file's own bytes are done.
    void on_read(std::function<void(std::uint64_t)> listener) { listener_ = std::move(listener); }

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
    std::string path_;
    std::string member_;
    std::function<void(std::uint64_t)> listener_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
    std::string start_;
    std::size_t members_read_ = 0;
    bool start_pending_ = false;
    bool at_end_ = false;
};

} // namespace kfactor::cli
