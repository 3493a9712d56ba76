#include "io/decoder.hpp"

#include "io/refusal.hpp"
#include "model/text.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <new>
#include <stdexcept>
#include <utility>

namespace kfactor::io::detail {
namespace {

constexpr std::size_t longest_held_line = std::size_t{1} << 20;
constexpr std::size_t sample_reach = 4096;

void check(UErrorCode status) {
    if (U_FAILURE(status)) {
        throw std::runtime_error(u_errorName(status));
    }
}

/// Null for an unknown name.
icu::LocalUConverterPointer open_converter(const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    if (converter.isValid() && (ucnv_getType(converter.getAlias()) == UCNV_LATIN_1 ||
                                ucnv_getType(converter.getAlias()) == UCNV_US_ASCII)) {
        return open_converter("windows-1252"); // as in browsers
    }
    return converter;
}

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

/// What ICU takes the bytes for, by those around the first that is not ASCII. It is right on UTF-8
/// in short files, as uchardet is not, but sure only from the fourth accent. So it sees them four
/// times.
std::string detected_encoding(std::string_view context, std::string_view bytes) {
    const std::size_t first = std::ranges::find_if_not(bytes, is_ascii) - bytes.begin();
    const auto* const far = bytes.begin() + std::min(first + sample_reach, bytes.size());
    std::string sample(context);
    sample.append(bytes.begin() + (first - std::min(first, sample_reach)),
                  std::find_if(far, bytes.end(), is_ascii));
    sample += sample + sample + sample;

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()),
                   &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    return match == nullptr ? "UTF-8" : ucsdet_getName(match, &status);
}

} // namespace

std::string composed(std::string text) {
    if (all_ascii(text)) {
        return text;
    }
    if (text.contains("\uFEFF")) {
        text = replace_all(text, "\uFEFF", "");
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
    check(status);
    std::string result;
    icu::StringByteSink sink(&result, static_cast<std::int32_t>(text.size()));
    composer->normalizeUTF8(0, text, sink, nullptr, status);
    check(status);
    return result;
}

Decoder::Decoder(std::string name, const std::string& encoding, const Signature& signature)
    : name_(std::move(name)), encoding_(encoding.empty() ? signature.wide_encoding : encoding),
      converts_all_(!encoding_.empty()) {
    encoding_ = converts_all_ ? encoding_ : signature.declared_encoding;
    if (!encoding_.empty()) {
        converter_ = open_converter(encoding_);
    }
    if (converts_all_ && !converter_.isValid()) {
        throw Refusal(misuse("encoding", quote(encoding) + " is not an encoding.",
                             "Give " KFACTOR_OPTION(
                                 "encoding") " a name such as utf-8, windows-1252 or windows-1251.")
                          .error());
    }
}

void Decoder::guess_also_by(std::string_view file_start) {
    std::ranges::copy_if(file_start.substr(0, sample_reach), std::back_inserter(context_),
                         is_ascii);
}

std::string Decoder::decode(std::string_view bytes, bool last) {
    const std::string converted = converts_all_ ? convert(bytes, last) : "";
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
    if (!converter_.isValid()) {
        encoding_ = detected_encoding(context_, text);
        converter_ = open_converter(encoding_);
        guessed_ = encoding_ != "UTF-8";
    }
    text = composed(converts_all_ ? std::move(text) : convert(text, true));
    if (notes_.empty() && (guessed_ || text.contains("\uFFFD"))) {
        doubt_encoding(name_, encoding_, text, notes_);
    }
    return text;
}

std::string Decoder::convert(std::string_view bytes, bool last) {
    // A byte gives two units at most, and a few bytes may be left from the last call.
    const auto room = static_cast<std::int32_t>(2 * bytes.size() + 32);
    icu::UnicodeString text;
    char16_t* const begin = text.getBuffer(room);
    if (begin == nullptr) {
        throw std::bad_alloc();
    }
    char16_t* end = begin;
    const char* source = bytes.begin();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(converter_.getAlias(), &end, begin + room, &source, bytes.end(), nullptr,
                   static_cast<UBool>(last), &status);
    text.releaseBuffer(static_cast<std::int32_t>(end - begin));
    check(status);
    std::string utf8;
    return text.toUTF8String(utf8);
}

} // namespace kfactor::io::detail
