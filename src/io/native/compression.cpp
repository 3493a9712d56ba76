#include "io/compression.hpp"

#include "io/native/archive.hpp"
#include "io/refusal.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <new>

namespace kfactor::io::detail {
namespace {

void expect_only_padding(std::string_view rest, ByteStream& packed) {
    do {
        if (rest.find_first_not_of('\0') != std::string_view::npos) {
            refuse(damaged_file(packed.name(), "a later part is not compressed data"));
        }
        rest = packed.read();
    } while (!rest.empty());
}

/// Through zlib, since libarchive does not check gzip's checksums.
class Gunzipped final : public ByteStream {
public:
    explicit Gunzipped(ByteStream& packed) : ByteStream(packed.name()), packed_(packed) {
        if (inflateInit2(&stream_, MAX_WBITS + 16) != Z_OK) { // 16 asks for gzip
            throw std::bad_alloc();
        }
    }
    ~Gunzipped() override { inflateEnd(&stream_); }

private:
    std::string_view next() override {
        stream_.next_out = reinterpret_cast<Bytef*>(buffer_.data());
        stream_.avail_out = static_cast<uInt>(buffer_.size());
        while (stream_.avail_out == buffer_.size()) {
            input_ = input_.empty() ? packed_.read() : input_;
            if (between_members_ && (input_.empty() || input_.front() == '\0')) {
                expect_only_padding(input_, packed_);
                break;
            }
            stream_.next_in = reinterpret_cast<const Bytef*>(input_.data());
            stream_.avail_in = static_cast<uInt>(input_.size());
            const int status = inflate(&stream_, Z_NO_FLUSH);
            input_.remove_prefix(input_.size() - stream_.avail_in);
            between_members_ = status == Z_STREAM_END;
            if (between_members_) {
                inflateReset(&stream_);
            } else if (status != Z_OK) {
                refuse(
                    damaged_file(name(), stream_.msg != nullptr ? stream_.msg : "truncated input"));
            }
        }
        return {buffer_.data(), buffer_.size() - stream_.avail_out};
    }

    ByteStream& packed_;
    z_stream stream_{};
    std::string_view input_;
    std::string buffer_ = std::string(sizeof(ReadBuffer), '\0');
    bool between_members_ = false;
};

class Filtered final : public ByteStream {
public:
    Filtered(ByteStream& packed, Archive::Support filter)
        : ByteStream(packed.name()), packed_(packed),
          archive_(name(), archive_read_support_format_raw, filter, [this] { return supply(); }) {
        std::string path;
        has_content_ = archive_.next_member(path);
    }

private:
    std::string_view supply() {
        const std::string_view chunk = packed_.read();
        if (const std::size_t last = chunk.find_last_not_of('\0'); last != std::string_view::npos) {
            end_of_data_ = supplied_ + last + 1;
        }
        supplied_ += chunk.size();
        return chunk;
    }

    std::string_view next() override {
        const std::string_view chunk = has_content_ ? archive_.read() : std::string_view();
        if (chunk.empty()) { // libarchive stops without a word where bzip2's next header is damaged
            expect_only_padding(archive_.consumed() < end_of_data_ ? "?" : "", packed_);
        }
        return chunk;
    }

    ByteStream& packed_;
    std::uint64_t supplied_ = 0;
    std::uint64_t end_of_data_ = 0;
    Archive archive_;
    bool has_content_ = false;
};

} // namespace

std::unique_ptr<ByteStream> decompressed(ByteStream& packed, Signature::Kind kind) {
    switch (kind) {
    case Signature::Kind::bzip2:
        return std::make_unique<Filtered>(packed, archive_read_support_filter_bzip2);
    case Signature::Kind::xz:
        return std::make_unique<Filtered>(packed, archive_read_support_filter_xz);
    case Signature::Kind::zstd:
        return std::make_unique<Filtered>(packed, archive_read_support_filter_zstd);
    default:
        return std::make_unique<Gunzipped>(packed);
    }
}

} // namespace kfactor::io::detail
