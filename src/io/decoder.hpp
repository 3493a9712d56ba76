#pragma once

#include "formats/files/signature.hpp"
#include "io/encodings.hpp"
#include "io/refusal.hpp"
#include "kfactor/model/notes.hpp"

#include <string>
#include <string_view>

namespace kfactor::io::detail {

/// Turns a stream of bytes into composed UTF-8 without byte-order marks.
class Decoder {
public:
    /// Without an `encoding` it is the one in the signature, or else the one that is guessed
    /// where the file first leaves ASCII. The name is for messages.
    Decoder(std::string name, const std::string& encoding, const Signature& signature = {});

    /// For a caller who decodes names alone, which are too little to guess by.
    void guess_also_by(std::string_view file_start);

    /// With `last`, nothing is held back for the next call.
    std::string decode(std::string_view bytes, bool last);

    /// Warns of a guessed code page, and of bytes that the encoding does not have.
    const Notes& notes() const { return notes_; }

    std::string encoding() const { return convert_ ? encoding_ : "UTF-8"; }

private:
    void demand_converter() const;

    std::string name_;
    std::string encoding_;
    Converter convert_;
    bool converts_all_; ///< Otherwise ASCII is passed as it is.
    bool guessed_ = false;
    std::string context_;
    std::string open_line_;
    Notes notes_;
};

/// UTF-8 in Unicode's composed form, without byte-order marks.
std::string composed(std::string text);

} // namespace kfactor::io::detail
