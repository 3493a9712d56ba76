#include "io/native/archive.hpp"

#include "formats/files/signature.hpp"
#include "io/refusal.hpp"

#include <archive_entry.h>

#include <clocale>
#include <new>
#include <utility>

namespace kfactor::io::detail {

Archive::Archive(std::string name, Support format, Support filter, Read read, Seek seek)
    : name_(std::move(name)), read_(std::move(read)), seek_(std::move(seek)),
      archive_(archive_read_new(), archive_read_free) {
    if (!archive_) {
        throw std::bad_alloc();
    }
    format(archive_.get());
    filter(archive_.get());
    archive_read_support_format_empty(archive_.get());
    if (seek_) {
        archive_read_set_seek_callback(
            archive_.get(), [](archive* /*reader*/, void* self, la_int64_t offset, int origin) {
                return la_int64_t{static_cast<Archive*>(self)->seek_(offset, origin)};
            });
    }
    const auto supply = [](archive* /*reader*/, void* self, const void** data) -> la_ssize_t {
        Archive& pass = *static_cast<Archive*>(self);
        try {
            const std::string_view chunk = pass.read_();
            *data = chunk.data();
            return static_cast<la_ssize_t>(chunk.size());
        } catch (...) { // libarchive is C, so the exception has to wait until it returns
            pass.thrown_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) {
        fail();
    }
}

bool Archive::next_member(std::string& path) {
    // libarchive drops a path that the thread's locale cannot spell.
    static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const usual = uselocale(utf8);
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    const bool found = status == ARCHIVE_OK || status == ARCHIVE_WARN;
    const char* spelt = found ? archive_entry_pathname(entry) : nullptr;
    uselocale(usual);
    if (!found && status != ARCHIVE_EOF) {
        fail();
    }
    path = spelt != nullptr ? spelt : "?";
    return found;
}

std::string_view Archive::read() {
    const void* data = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    for (int status = ARCHIVE_OK; size == 0 && status != ARCHIVE_EOF;) {
        status = archive_read_data_block(archive_.get(), &data, &size, &offset);
        if (thrown_ || (status != ARCHIVE_OK && status != ARCHIVE_EOF)) {
            fail();
        }
    }
    return {static_cast<const char*>(data), size};
}

void Archive::fail() const {
    if (thrown_) {
        std::rethrow_exception(thrown_);
    }
    const char* stated = archive_error_string(archive_.get());
    const std::string_view reason = stated != nullptr ? stated : "truncated input";
    refuse(damaged_file(name_, reason.substr(0, reason.find('\n'))));
}

} // namespace kfactor::io::detail
