#pragma once

#include "io/text_stream.hpp"
#include "kfactor/formats/document.hpp"
#include "kfactor/io/files.hpp"

#include <string_view>

namespace kfactor::io::detail {

/// Reads the text whole. Of PGN, keeps only the games that may be `player`'s, if one is named.
Document document_of(TextStream& text, const Options& options);

} // namespace kfactor::io::detail
