#pragma once

#include "formats/files/signature.hpp"
#include "formats/files/workbook.hpp"
#include "io/byte_stream.hpp"
#include "io/refusal.hpp"

#include <functional>

namespace kfactor::io::detail {

/// What to do with each file that is found.
struct Readers {
    std::function<void(ByteStream&, const Signature&)> text;
    std::function<void(WorkbookReader)> workbook;
    bool several = false; ///< Whether a zip archive may hold more than one.
};

/// Takes off any packing, and passes on what is inside.
void unpack(ByteStream& source, const Readers& readers, int depth = 0);

} // namespace kfactor::io::detail
