#include "io/text_stream.hpp"

#include "io/refusal.hpp"

#include <utility>

namespace kfactor::io::detail {

TextStream::TextStream(ByteStream& source, const std::string& encoding, const Signature& signature)
    : source_(source), decoder_(source.name(), encoding, signature) {
    start_ = read_up_to(ByteStream::start_size);
    shape_ = sniff(start_);
}

void TextStream::limit_to(std::uint64_t limit, Error error) {
    limit_ = limit;
    past_limit_ = std::move(error);
}

std::string TextStream::read() {
    std::string text = std::exchange(start_, {});
    while (text.empty() && !at_end_) {
        const std::string_view bytes = source_.read();
        unpacked_ += bytes.size();
        if (unpacked_ > limit_) {
            refuse(past_limit_);
        }
        at_end_ = bytes.empty();
        text = decoder_.decode(bytes, at_end_);
    }
    return text;
}

std::string TextStream::read_up_to(std::size_t most) {
    std::string text = read();
    while (text.size() <= most && !at_end_) {
        text += read();
    }
    return text;
}

} // namespace kfactor::io::detail
