#include "io/zip.hpp"

#include "formats/files/signature.hpp"
#include "io/native/archive.hpp"
#include "io/refusal.hpp"

#include <cstdint>
#include <cstdio>
#include <optional>
#include <utility>

namespace kfactor::io::detail {
namespace {

class ArchiveZip final : public Zip {
public:
    explicit ArchiveZip(Stored& stored) : stored_(stored) {
        rewind();
        for (std::string path; archive_->next_member(path); ++next_index_) {
            paths.push_back(path);
        }
    }

    std::unique_ptr<ByteStream> open(std::size_t index, std::string name) override {
        if (index < next_index_) {
            rewind();
        }
        for (std::string path; next_index_ <= index; ++next_index_) {
            if (!archive_->next_member(path)) {
                refuse(damaged_file(stored_.name(), "it changed while it was read"));
            }
        }
        return std::make_unique<Member>(std::move(name), *this);
    }

private:
    class Member final : public ByteStream {
    public:
        Member(std::string name, ArchiveZip& zip) : ByteStream(std::move(name)), zip_(zip) {}

    private:
        std::string_view next() override {
            const std::string_view chunk = zip_.archive_->read();
            zip_.stored_.report(zip_.place_);
            return chunk;
        }

        ArchiveZip& zip_;
    };

    void rewind() {
        place_ = 0;
        next_index_ = 0;
        const auto read = [this] {
            const std::string_view chunk = stored_.read_at(place_);
            place_ += std::ssize(chunk);
            return chunk;
        };
        const auto seek = [this](std::int64_t offset, int origin) {
            const auto end = static_cast<std::int64_t>(stored_.size());
            const std::int64_t from = origin == SEEK_END ? end : place_;
            return place_ = offset + (origin == SEEK_SET ? 0 : from);
        };
        archive_.emplace(stored_.name(), archive_read_support_format_zip_seekable,
                         archive_read_support_filter_none, read, seek);
    }

    Stored& stored_;
    std::int64_t place_ = 0;
    std::optional<Archive> archive_;
    std::size_t next_index_ = 0;
};

} // namespace

std::unique_ptr<Zip> open_zip(Stored& stored) {
    return std::make_unique<ArchiveZip>(stored);
}

} // namespace kfactor::io::detail
