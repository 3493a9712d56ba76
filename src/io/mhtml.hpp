#pragma once

#include "io/source.hpp"

#include <string>

namespace kfactor::io::detail {

/// The bytes of the page in an MHTML file, without its pictures and styles.
std::string page_in_mhtml(Source& source);

} // namespace kfactor::io::detail
