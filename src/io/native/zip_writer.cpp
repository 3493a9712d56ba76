#include "kfactor/io/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace kfactor::io {

Result<std::string> zipped(std::span<const PackagePart> parts) {
    std::string bytes;
    const std::unique_ptr<struct archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                             archive_write_free);
    const auto append = [](struct archive* /*zip*/, void* target, const void* data,
                           std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    bool sound = zip && archive_write_set_format_zip(zip.get()) == ARCHIVE_OK &&
                 archive_write_set_bytes_per_block(zip.get(), 0) == ARCHIVE_OK &&
                 archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const PackagePart& part : parts) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), part.path.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(part.content.size()));
        sound = sound && archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
                archive_write_data(zip.get(), part.content.data(), part.content.size()) >= 0;
    }
    if (!sound || archive_write_close(zip.get()) != ARCHIVE_OK) {
        return std::unexpected(
            Error{.message = "The workbook could not be packed.", .remedy = "Export it as CSV."});
    }
    return bytes;
}

} // namespace kfactor::io
