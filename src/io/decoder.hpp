#pragma once

#include "kfactor/formats/signature.hpp"
#include "kfactor/model/notes.hpp"

#include <unicode/ucnv.h>

#include <string>
#include <string_view>

namespace kfactor::io::detail {

/// Turns a stream of bytes into composed UTF-8 without byte-order marks.
class Decoder {
public:
    /// Without an `encoding`, a line that is valid UTF-8 stays as it is. The others are in the code
    /// page that the file declares, or else the one that ICU takes them for.
    explicit Decoder(const std::string& encoding, const Signature& signature = {});

    /// With `last`, nothing is held back for the next call.
    std::string decode(std::string_view bytes, bool last);

    /// Names the code page, if it was guessed.
    const Notes& notes() const { return notes_; }

private:
    std::string decode_lines(std::string_view bytes);
    std::string convert(std::string_view bytes, bool last);

    icu::LocalUConverterPointer converter_;
    bool converts_all_;
    std::string open_line_;
    Notes notes_;
};

/// UTF-8 in Unicode's composed form, without byte-order marks.
std::string composed(std::string text);

} // namespace kfactor::io::detail
