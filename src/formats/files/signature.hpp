#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/notes.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What a front end needs to know of a file before it has any text.
namespace kfactor::detail {

/// What a file's first bytes say about it.
struct Signature {
    enum class Kind : std::uint8_t { text, zip, gzip, bzip2, xz, zstd, mhtml };
    Kind kind = Kind::text;
    std::string wide_encoding;     ///< "UTF-16LE" or the like, if ASCII is not one byte a letter.
    std::string declared_encoding; ///< By a byte-order mark, HTML or XML; in lower case.
};

inline constexpr std::size_t signature_size = 4096;

/// Looks at the first `signature_size` bytes. Fails, naming the kind, for an image, a PDF and
/// other files that hold no text.
Result<Signature> signature_of(std::string name, std::string_view start);

/// The member by which an OpenDocument file is known.
inline constexpr std::string_view open_document_manifest = "meta-inf/manifest.xml";

struct ZipContents {
    bool workbook = false;
    std::vector<std::size_t> files; ///< The members other than folders and a desktop's own files.
};

/// Tells a zip archive's purpose from its members' paths. Fails for an empty one, and for another
/// program's document.
Result<ZipContents> zip_contents(std::string name, std::span<const std::string> paths);

/// Warns that the encoding is a guess or does not fit, with a word of the `text` that it gave.
void doubt_encoding(std::string_view name, std::string_view encoding, std::string_view text,
                    Notes& notes);

/// The error for a packed file that cannot be unpacked, with the unpacker's reason.
Error damaged_file(std::string name, std::string_view reason);

} // namespace kfactor::detail
