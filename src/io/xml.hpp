#pragma once

#include "formats/files/workbook.hpp"
#include "io/refusal.hpp"

#include <cstddef>
#include <functional>
#include <string>

namespace kfactor::io::detail {

using XmlHandler = std::function<void(const XmlElement&, std::size_t line)>;

/// Streams XML in UTF-8 through the handler, without fetching or expanding any entity of its own.
/// `read` returns the next chunk, and an empty one at the end.
void read_xml(const std::string& name, const std::function<std::string()>& read,
              const XmlHandler& handler);

} // namespace kfactor::io::detail
