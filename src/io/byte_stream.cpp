#include "io/byte_stream.hpp"

#include <algorithm>

namespace kfactor::io::detail {

std::string_view ByteStream::start() {
    while (!at_end_ && start_.size() < start_size) {
        const std::string_view chunk = next();
        at_end_ = chunk.empty();
        start_ += chunk;
        start_pending_ = !start_.empty();
    }
    return start_;
}

std::string_view ByteStream::read() {
    if (std::exchange(start_pending_, false)) {
        return start_;
    }
    const std::string_view chunk = at_end_ ? std::string_view() : next();
    at_end_ = chunk.empty();
    return chunk;
}

Stored::Stored(const File& file, Listener listener)
    : ByteStream(file.name()), file_(&file), listener_(std::move(listener)),
      buffer_(std::make_unique_for_overwrite<ReadBuffer>()) {}

Stored::Stored(std::string name, std::string_view bytes)
    : ByteStream(std::move(name)), bytes_(bytes) {}

std::string_view Stored::read_at(std::uint64_t offset) {
    constexpr std::size_t most = sizeof(ReadBuffer);
    return file_ == nullptr
               ? bytes_.substr(static_cast<std::size_t>(std::min(offset, size())), most)
               : file_->read_at(offset, most, *buffer_);
}

void Stored::report(std::uint64_t done) const {
    if (listener_) {
        listener_(done);
    }
}

std::string_view Stored::next() {
    const std::string_view chunk = file_ == nullptr ? read_at(done_) : file_->read(*buffer_);
    report(done_ += chunk.size());
    return chunk;
}

} // namespace kfactor::io::detail
