#pragma once

#include "kfactor/formats/document.hpp"

#include <cstddef>
#include <string>

// Limits on a file that is read whole. PGN and FIDE's lists are streamed instead.
namespace kfactor::detail {

inline constexpr std::size_t largest_document = std::size_t{64} << 20;
inline constexpr std::size_t most_document_rows = 500'000;
inline constexpr std::size_t most_document_cells = 10'000'000;

inline constexpr std::size_t most_json_keys = 1000;

/// A longer key, or value of a group of games, is prose.
inline constexpr std::size_t longest_json_label = 200;

/// A heading numbers a side with two digits at most.
inline constexpr std::size_t most_json_players = 99;

/// The error for a file past one of them, with advice that fits the kind of text.
Error too_large(std::string name, Shape::Kind kind = Shape::Kind::lines);

} // namespace kfactor::detail
