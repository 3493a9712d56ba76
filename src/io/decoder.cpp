#include "io/decoder.hpp"

#include "io/refusal.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::io::detail {
namespace {

constexpr std::size_t longest_held_line = std::size_t{1} << 20;
constexpr std::size_t sample_reach = 4096;

bool all_ascii(std::string_view bytes) {
    constexpr std::size_t stride = 64; // a fixed count lets the compiler use vector instructions
    unsigned char seen = 0;
    for (; bytes.size() >= stride; bytes.remove_prefix(stride)) {
        for (std::size_t index = 0; index < stride; ++index) {
            seen |= static_cast<unsigned char>(bytes[index]);
        }
    }
    return seen < 0x80 && std::ranges::all_of(bytes, is_ascii);
}

/// By the bytes around the first that is not ASCII. A detector is sure of UTF-8 only from the
/// fourth accent, so it sees them four times.
std::string detected_encoding(std::string_view context, std::string_view bytes) {
    const std::size_t first = std::ranges::find_if_not(bytes, is_ascii) - bytes.begin();
    const std::size_t start = first - std::min(first, sample_reach);
    std::size_t end = std::min(first + sample_reach, bytes.size());
    while (end < bytes.size() && !is_ascii(bytes[end])) {
        ++end;
    }
    const std::string sample = std::string(context).append(bytes.substr(start, end - start));
    return likeliest_encoding(sample + sample + sample + sample);
}

} // namespace

std::string composed(std::string text) {
    if (all_ascii(text)) {
        return text;
    }
    return normalized(text.contains("\uFEFF") ? replace_all(text, "\uFEFF", "") : text);
}

Decoder::Decoder(std::string name, const std::string& encoding, const Signature& signature)
    : name_(std::move(name)), encoding_(encoding.empty() ? signature.wide_encoding : encoding),
      converts_all_(!encoding_.empty()) {
    encoding_ = converts_all_ ? encoding_ : signature.declared_encoding;
    if (!encoding_.empty()) {
        convert_ = converter_from(encoding_);
    }
    if (!encoding.empty() && !convert_) {
        refuse(misuse("encoding", quote(encoding) + " is not an encoding that kfactor knows.",
                      "Give " KFACTOR_OPTION(
                          "encoding") " a name such as utf-8, windows-1252 or windows-1251.")
                   .error());
    }
    if (converts_all_) {
        demand_converter();
    }
}

void Decoder::demand_converter() const {
    if (!convert_) {
        refuse(name_, "The text seems to be in " + encoding_ + ", which cannot be read here.",
               "Save the file as UTF-8.");
    }
}

void Decoder::guess_also_by(std::string_view file_start) {
    std::ranges::copy_if(file_start.substr(0, sample_reach), std::back_inserter(context_),
                         is_ascii);
}

std::string Decoder::decode(std::string_view bytes, bool last) {
    const std::string converted = converts_all_ ? convert_(bytes, last) : "";
    bytes = converts_all_ ? converted : bytes;
    // An unfinished line waits, so that no letter is parted from its other bytes or its accent.
    std::size_t whole = last ? bytes.size() : bytes.find_last_of("\r\n") + 1;
    if (whole == 0 && open_line_.size() > longest_held_line) {
        whole = std::min(bytes.find_last_of(" <>,"), bytes.size());
    } else if (whole == 0 && !last) {
        open_line_ += bytes;
        return "";
    }
    std::string text = std::exchange(open_line_, std::string(bytes.substr(whole)));
    text += bytes.substr(0, whole);
    if (all_ascii(text)) {
        return text;
    }
    if (!convert_) {
        encoding_ = detected_encoding(context_, text);
        convert_ = converter_from(encoding_);
        demand_converter();
        guessed_ = encoding_ != "UTF-8";
    }
    text = composed(converts_all_ ? std::move(text) : convert_(text, true));
    if (notes_.empty() && (guessed_ || text.contains("\uFFFD"))) {
        doubt_encoding(name_, encoding_, text, notes_);
    }
    return text;
}

} // namespace kfactor::io::detail
