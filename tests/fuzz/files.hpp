#pragma once

#include <string_view>

// The fuzz targets of kfactor::io.
namespace kfactor::fuzz {

/// Opens the bytes as a document, as a ladder's games and as a table of players.
void fuzz_file(std::string_view bytes);

/// The same for a workbook with this sheet, since a zip's checksums keep changed bytes out.
void fuzz_sheet(std::string_view xml);

/// The same for the content of an .ods workbook.
void fuzz_open_document(std::string_view xml);

} // namespace kfactor::fuzz
