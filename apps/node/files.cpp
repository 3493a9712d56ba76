#include "host.hpp"
#include "io/file.hpp"
#include "io/parallel_pgn.hpp"
#include "io/read_ahead.hpp"
#include "io/refusal.hpp"

#include <algorithm>

namespace kfactor::io::detail {
namespace {

std::string_view copied_to(ReadBuffer& buffer, std::string_view bytes) {
    return {buffer.bytes.data(), bytes.copy(buffer.bytes.data(), buffer.bytes.size())};
}

std::string checked(node::Answer answer, const std::string& name) {
    if (answer.failed()) {
        refuse_to_read(name, answer.text);
    }
    return std::move(answer.text);
}

} // namespace

File::File(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(static_cast<int>(node::number_in(checked(node::ask({"open", path}), name_)))) {
    const auto size = path == "-" ? std::nullopt : size_of_file(path);
    regular_ = size.has_value();
    size_ = size.value_or(0);
}

File::~File() {
    node::ask({"forget", std::to_string(descriptor_)});
}

std::string_view File::read(ReadBuffer& buffer) const {
    return copied_to(buffer, checked(node::ask({"read", std::to_string(descriptor_),
                                                std::to_string(buffer.bytes.size())}),
                                     name_));
}

std::string_view File::read_at(std::uint64_t offset, std::uint64_t most, ReadBuffer& buffer) const {
    most = std::min<std::uint64_t>(most, buffer.bytes.size());
    return copied_to(buffer, checked(node::ask({"read", std::to_string(descriptor_),
                                                std::to_string(most), std::to_string(offset)}),
                                     name_));
}

std::optional<std::uint64_t> size_of_file(const std::string& path) {
    const node::Answer size = node::ask({"size", path});
    return size.failed() ? std::nullopt : std::optional(node::number_in(size.text));
}

// WebAssembly has one thread here.

bool fill_on_another_thread(const FillBlock& /*fill*/, const UseBlock& /*use*/) {
    return false;
}

bool scan_in_parallel(const File& /*file*/, unsigned /*threads*/, Ladder& /*ladder*/,
                      const Listener& /*progress*/) {
    return false;
}

} // namespace kfactor::io::detail
