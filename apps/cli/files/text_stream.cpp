#include "files/text_stream.hpp"

#include "failure.hpp"

#include <fmt/format.h>

namespace kfactor::cli {

TextStream::TextStream(Input& input, const std::string& encoding, std::uint64_t limit)
    : input_(input), decoder_(encoding), limit_(limit) {
    input_.start();
    start_ = read();
    shape_ = sniff(start_);
}

std::string TextStream::read() {
    std::string text = std::exchange(start_, {});
    while (text.empty() && !at_end_) {
        const std::string_view bytes = input_.read();
        unpacked_ += bytes.size();
        if (unpacked_ > limit_) {
            refuse(name(),
                   fmt::format("Unpacked, the file is past the limit of {} MiB for its kind.",
                               limit_ >> 20),
                   "Split it. For PGN and game logs, ladder has no limit.");
        }
        at_end_ = bytes.empty();
        text = decoder_.decode(bytes, at_end_);
    }
    return text;
}

std::string TextStream::read_all() {
    std::string text;
    for (std::string chunk = read(); !chunk.empty(); chunk = read()) {
        text += chunk;
    }
    return text;
}

} // namespace kfactor::cli
