#include "io/decoder.hpp"

#include "io/refusal.hpp"
#include "model/text.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <cstdint>
#include <new>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace kfactor::io::detail {
namespace {

constexpr std::size_t longest_held_line = std::size_t{1} << 20;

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
    // A byte that does not belong shows as %XFC, so that it cannot make two names one.
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_ESCAPE, nullptr, nullptr, nullptr,
                        &status);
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
    return seen < 0x80 && std::ranges::all_of(bytes, kfactor::detail::is_ascii);
}

bool is_utf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()),
                  &status);
    return status != U_INVALID_CHAR_FOUND;
}

/// The likeliest code page of one byte a letter. A wrong one of those garbles a name and no more.
std::string likeliest_code_page(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const std::string_view name = ucsdet_getName(match, &status);
        if (name.starts_with("windows-") || name.starts_with("ISO-8859-") || name == "KOI8-R") {
            return std::string(name);
        }
    }
    return "windows-1252";
}

} // namespace

std::string composed(std::string text) {
    if (all_ascii(text)) {
        return text;
    }
    if (text.contains("\uFEFF")) {
        text = kfactor::detail::replace_all(text, "\uFEFF", "");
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

Decoder::Decoder(const std::string& encoding, const Signature& signature)
    : converts_all_(!encoding.empty() || !signature.wide_encoding.empty()) {
    const std::string& own = converts_all_ ? signature.wide_encoding : signature.declared_encoding;
    if (const std::string& name = encoding.empty() ? own : encoding; !name.empty()) {
        converter_ = open_converter(name);
    }
    if (converts_all_ && !converter_.isValid()) {
        throw Refusal(kfactor::detail::misuse(
                          "encoding", kfactor::detail::quote(encoding) + " is not an encoding.",
                          "Give " KFACTOR_OPTION(
                              "encoding") " a name such as utf-8, windows-1252 or windows-1251.")
                          .error());
    }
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
    return composed(is_utf8(text) ? std::move(text) : decode_lines(text));
}

std::string Decoder::decode_lines(std::string_view bytes) {
    std::vector<std::pair<std::string_view, bool>> lines;
    std::string foreign;
    while (!bytes.empty()) {
        const auto is_break = [](char c) { return c == '\r' || c == '\n'; };
        const auto* end =
            std::find_if_not(std::ranges::find_if(bytes, is_break), bytes.end(), is_break);
        const std::string_view line(bytes.begin(), end);
        const bool valid = is_utf8(line);
        lines.emplace_back(line, valid);
        foreign += valid || converter_.isValid() ? "" : line;
        bytes.remove_prefix(line.size());
    }
    if (!converter_.isValid()) {
        const std::string guess = likeliest_code_page(foreign);
        converter_ = open_converter(guess);
        notes_.add("The file is read as " + guess +
                   ". If names look wrong, give " KFACTOR_OPTION("encoding") ".");
    }
    std::string text;
    for (const auto& [line, valid] : lines) {
        text += valid ? line : convert(line, true);
    }
    return text;
}

std::string Decoder::convert(std::string_view bytes, bool last) {
    // An escape takes four units for a byte, and a few bytes may be left from the last call.
    const auto room = static_cast<std::int32_t>(4 * bytes.size() + 32);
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
