#pragma once

#include "files/file.hpp"

#include <cstdint>
#include <exception>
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
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input() = default;

    /// For messages, with the member of a zip archive after its first.
    std::string name() const {
        return members_read_ > 1 ? file_.name() + " (" + member_ + ")" : file_.name();
    }

    /// The name of the current member of a zip archive; empty for any other file.
    const std::string& member() const { return member_; }

    /// The file itself if it is uncompressed and can be read at any place; otherwise null.
    const File* plain_file() const;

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

    File file_;
    std::unique_ptr<ReadBuffer> buffer_ = std::make_unique<ReadBuffer>();
    std::exception_ptr read_failure_;
    std::string member_;
    std::function<void(std::uint64_t)> listener_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
    std::string start_;
    std::size_t members_read_ = 0;
    bool start_pending_ = false;
    bool at_end_ = false;
};

} // namespace kfactor::cli
