#include "io/zip.hpp"

#include "formats/files/signature.hpp"
#include "io/refusal.hpp"

#include <cstdio>
#include <utility>

namespace kfactor::io::detail {
namespace {

constexpr std::size_t largest_copied_zip = std::size_t{256} << 20;

} // namespace

class Zip::Member final : public ByteStream {
public:
    Member(std::string name, Zip& zip) : ByteStream(std::move(name)), zip_(zip) {}

private:
    std::string_view next() override {
        const std::string_view chunk = zip_.archive_->read();
        zip_.stored_->report(zip_.place_);
        return chunk;
    }

    Zip& zip_;
};

Zip::Zip(ByteStream& source) : stored_(source.stored()) {
    if (stored_ == nullptr) {
        for (std::string_view chunk = source.read(); !chunk.empty(); chunk = source.read()) {
            if (copy_.size() + chunk.size() > largest_copied_zip) {
                refuse(source.name(),
                       "The zip archive is past the limit of 256 MiB for one that is piped or "
                       "packed again.",
                       "Save it as a file, and name that.");
            }
            copy_ += chunk;
        }
        stored_ = &in_memory_.emplace(source.name(), copy_);
    }
    rewind();
    for (std::string path; archive_->next_member(path); ++next_index_) {
        paths_.push_back(path);
    }
}

void Zip::rewind() {
    place_ = 0;
    next_index_ = 0;
    const auto read = [this] {
        const std::string_view chunk = stored_->read_at(place_);
        place_ += std::ssize(chunk);
        return chunk;
    };
    const auto seek = [this](std::int64_t offset, int origin) {
        const auto end = static_cast<std::int64_t>(stored_->size());
        const std::int64_t from = origin == SEEK_END ? end : place_;
        return place_ = offset + (origin == SEEK_SET ? 0 : from);
    };
    archive_.emplace(stored_->name(), archive_read_support_format_zip_seekable,
                     archive_read_support_filter_none, read, seek);
}

std::unique_ptr<ByteStream> Zip::open(std::size_t index, std::string name) {
    if (index < next_index_) {
        rewind();
    }
    for (std::string path; next_index_ <= index; ++next_index_) {
        if (!archive_->next_member(path)) {
            throw Refusal(damaged_file(stored_->name(), "it changed while it was read"));
        }
    }
    return std::make_unique<Member>(std::move(name), *this);
}

} // namespace kfactor::io::detail
