#include "files/input.hpp"

#include "failure.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <utility>

namespace kfactor::cli {

Input::Input(const std::string& path)
    : file_(path), archive_(archive_read_new(), archive_read_free) {
    // Named one by one: for the other filters, libarchive would start outside programs.
    for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd,
                               archive_read_support_format_zip, archive_read_support_format_raw,
                               archive_read_support_format_empty}) {
        support(archive_.get());
    }
    const auto supply = [](archive* /*reader*/, void* self, const void** data) -> la_ssize_t {
        Input& input = *static_cast<Input*>(self);
        try {
            *data = input.buffer_->bytes.data();
            return static_cast<la_ssize_t>(input.file_.read(*input.buffer_).size());
        } catch (...) { // libarchive is C, so the exception has to wait until it returns
            input.read_failure_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) {
        fail();
    }
    next_member();
}

const File* Input::plain_file() const {
    return member_.empty() && archive_filter_count(archive_.get()) == 1 && file_.is_regular()
               ? &file_
               : nullptr;
}

bool Input::next_member() {
    if (members_read_ > 0 && member_.empty()) {
        return false;
    }
    start_.clear();
    start_pending_ = false;
    archive_entry* entry = nullptr;
    while (archive_format(archive_.get()) != ARCHIVE_FORMAT_EMPTY) {
        const int status = archive_read_next_header(archive_.get(), &entry);
        if (status == ARCHIVE_EOF) {
            break;
        }
        if (status < ARCHIVE_WARN) {
            fail();
        }
        const char* path = archive_entry_pathname(entry);
        member_ = path != nullptr ? path : "?";
        if (archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW) {
            member_.clear();
        }
        if (archive_entry_filetype(entry) != AE_IFDIR && !member_.starts_with("__MACOSX/")) {
            at_end_ = false;
            ++members_read_;
            return true;
        }
    }
    at_end_ = true;
    return false;
}

std::string_view Input::start() {
    while (!at_end_ && start_.size() < std::size_t{256} << 10) {
        start_ += read_block();
        start_pending_ = !start_.empty();
    }
    return start_;
}

std::string_view Input::read() {
    return std::exchange(start_pending_, false) ? start_ : read_block();
}

void Input::expect_end() {
    if (next_member()) {
        refuse(file_.name(), "The zip archive holds more than one file.",
               "Unpack it, and name the files themselves.");
    }
}

std::string_view Input::read_block() {
    const void* data = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    while (size == 0 && !at_end_) {
        const int status = archive_read_data_block(archive_.get(), &data, &size, &offset);
        at_end_ = status == ARCHIVE_EOF;
        if (status != ARCHIVE_OK && !at_end_) {
            fail();
        }
    }
    if (listener_) {
        listener_(archive_filter_bytes(archive_.get(), -1));
    }
    return {static_cast<const char*>(data), size};
}

void Input::fail() const {
    if (read_failure_) {
        std::rethrow_exception(read_failure_);
    }
    const char* reason = archive_error_string(archive_.get());
    refuse(name(),
           std::string("The file cannot be read to its end (") +
               (reason != nullptr ? reason : "truncated input") + ").",
           "It may be cut short or damaged: fetch it again, or unpack it and pipe it in.");
}

} // namespace kfactor::cli
