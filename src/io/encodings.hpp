#pragma once

#include <functional>
#include <string>
#include <string_view>

// What a decoder needs of a library for Unicode.
namespace kfactor::io::detail {

/// Turns a stream into UTF-8. Until the `last` chunk, it may hold back the bytes of one letter.
using Converter = std::function<std::string(std::string_view bytes, bool last)>;

/// Empty for an unknown name. Latin-1 and ASCII mean Windows-1252, as in browsers.
Converter converter_from(const std::string& encoding);

std::string likeliest_encoding(std::string_view sample);

/// UTF-8 in Unicode's composed form.
std::string normalized(std::string_view text);

} // namespace kfactor::io::detail
