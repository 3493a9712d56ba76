#pragma once

#include "io/text_stream.hpp"

#include <functional>
#include <span>

namespace kfactor::io::detail {

using RowHandler = std::function<void(std::size_t line, std::span<const std::string_view> cells)>;

/// Hands over each row that is not empty, with the line on which it starts.
void read_csv(TextStream& text, unsigned threads, const RowHandler& handle);

} // namespace kfactor::io::detail
