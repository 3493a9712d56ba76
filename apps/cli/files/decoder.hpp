#pragma once

#include <kfactor/model/notes.hpp>

#include <unicode/ucnv.h>

#include <string>
#include <string_view>

namespace kfactor::cli {

/// Turns a stream of bytes into composed UTF-8 without byte-order marks.
class Decoder {
public:
    /// With an empty name ICU detects the encoding, from the first text that is not plain ASCII.
    explicit Decoder(const std::string& encoding);

    /// With `last`, nothing is held back for the next call.
    std::string decode(std::string_view bytes, bool last);

    /// Names the encoding, if it was a guess among 8-bit code pages.
    const Notes& notes() const { return notes_; }

private:
    void detect(std::string_view sample);
    std::string convert(std::string_view bytes, bool last);

    icu::LocalUConverterPointer converter_;
    std::string undecided_;
    Notes notes_;
};

} // namespace kfactor::cli
