#include "io/encodings.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <cstdint>
#include <memory>
#include <new>
#include <stdexcept>

namespace kfactor::io::detail {
namespace {

void check(UErrorCode status) {
    if (U_FAILURE(status)) {
        throw std::runtime_error(u_errorName(status));
    }
}

std::string convert(UConverter* converter, std::string_view bytes, bool last) {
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
    ucnv_toUnicode(converter, &end, begin + room, &source, bytes.end(), nullptr,
                   static_cast<UBool>(last), &status);
    text.releaseBuffer(static_cast<std::int32_t>(end - begin));
    check(status);
    std::string utf8;
    return text.toUTF8String(utf8);
}

} // namespace

Converter converter_from(const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const std::shared_ptr<UConverter> converter(ucnv_open(encoding.c_str(), &status), ucnv_close);
    if (!converter) {
        return {};
    }
    if (const auto type = ucnv_getType(converter.get());
        type == UCNV_LATIN_1 || type == UCNV_US_ASCII) {
        return converter_from("windows-1252");
    }
    return [converter](std::string_view bytes, bool last) {
        return convert(converter.get(), bytes, last);
    };
}

// ICU is right on UTF-8 in short files, as uchardet is not.
std::string likeliest_encoding(std::string_view sample) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()),
                   &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    return match == nullptr ? "UTF-8" : ucsdet_getName(match, &status);
}

std::string normalized(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
    check(status);
    std::string result;
    icu::StringByteSink sink(&result, static_cast<std::int32_t>(text.size()));
    composer->normalizeUTF8(0, text, sink, nullptr, status);
    check(status);
    return result;
}

} // namespace kfactor::io::detail
