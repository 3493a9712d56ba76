#include "files/decoder.hpp"

#include "failure.hpp"

#include <unicode/normalizer2.h>
#include <unicode/ucsdet.h>

#include <algorithm>

namespace kfactor::cli {
namespace {

icu::LocalUConverterPointer open_converter(const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    // A byte that does not belong shows as %XFC, so that it cannot make two names one.
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_ESCAPE, nullptr, nullptr, nullptr,
                        &status);
    if (U_FAILURE(status)) {
        refuse_usage("\"" + encoding + "\" is not an encoding.",
                     "Give --encoding a name such as utf-8, windows-1252 or windows-1251.");
    }
    return converter;
}

/// Whether every byte is ASCII other than NUL, of which UTF-16 is full.
bool is_plain(std::string_view bytes) {
    constexpr std::size_t stride = 64; // a fixed count lets the compiler use vector instructions
    unsigned char outside = 0;
    const auto take = [&](char byte) {
        outside |= static_cast<unsigned char>(byte) | static_cast<unsigned char>(byte - 1);
    };
    for (; bytes.size() >= stride; bytes.remove_prefix(stride)) {
        for (std::size_t index = 0; index < stride; ++index) {
            take(bytes[index]);
        }
    }
    std::ranges::for_each(bytes, take);
    return outside < 0x80;
}

bool leaves_ascii_alone(const UConverter* converter) {
    UErrorCode status = U_ZERO_ERROR;
    const UConverterType type = ucnv_getType(converter);
    return (type == UCNV_UTF8 || type == UCNV_LATIN_1) &&
           ucnv_toUCountPending(converter, &status) == 0;
}

} // namespace

Decoder::Decoder(const std::string& encoding) {
    if (!encoding.empty()) {
        converter_ = open_converter(encoding);
    }
}

std::string Decoder::decode(std::string_view bytes, bool last) {
    if (converter_.isValid()) {
        return leaves_ascii_alone(converter_.getAlias()) && is_plain(bytes) ? std::string(bytes)
                                                                            : convert(bytes, last);
    }
    if (undecided_.empty() && is_plain(bytes)) {
        return std::string(bytes);
    }
    // ICU judges code pages by the first 8 KB it is shown, so those must not be wasted on ASCII.
    undecided_ += bytes;
    const auto first = static_cast<std::size_t>(
        std::ranges::find_if(undecided_, [](char byte) { return !is_plain({&byte, 1}); }) -
        undecided_.begin());
    const std::string_view sample =
        std::string_view(undecided_).substr(first < 1000 ? 0 : first - 500, std::size_t{256} << 10);
    if (!last && sample.size() < std::size_t{64} << 10) {
        return "";
    }
    detect(sample);
    return convert(std::exchange(undecided_, {}), last);
}

void Decoder::detect(std::string_view sample) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()),
                   &status);
    ucsdet_enableInputFilter(detector.getAlias(), 1);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    // Names and numbers resemble no language. Below this the guess is noise, such as EBCDIC.
    constexpr int least_confidence = 25;
    const bool sure = match != nullptr && ucsdet_getConfidence(match, &status) >= least_confidence;
    const std::string encoding = sure ? ucsdet_getName(match, &status) : "windows-1252";
    converter_ = open_converter(encoding);
    if (!encoding.starts_with("UTF")) {
        notes_.add("The file is read as " + encoding + ". If names look wrong, give --encoding.");
    }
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
    text.releaseBuffer(static_cast<std::int32_t>(std::remove(begin, end, u'\uFEFF') - begin));
    const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
    if (U_FAILURE(status)) {
        throw std::runtime_error(u_errorName(status));
    }
    std::string utf8;
    return composer->normalize(text, status).toUTF8String(utf8);
}

} // namespace kfactor::cli
