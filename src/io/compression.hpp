#pragma once

#include "formats/files/signature.hpp"
#include "io/byte_stream.hpp"
#include "io/refusal.hpp"

#include <memory>

namespace kfactor::io::detail {

/// The content of a gzip, bzip2, xz or zstd file. A bad checksum is an error, and so is anything
/// but zeros after the last of its streams.
std::unique_ptr<ByteStream> decompressed(ByteStream& packed, Signature::Kind kind);

} // namespace kfactor::io::detail
