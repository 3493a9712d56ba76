#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// How a workbook stores a cell's value, by ECMA-376 part 1.
namespace kfactor::detail {

/// 0 if the text is no whole number.
std::uint32_t whole_number_in(std::string_view text);

/// What a number in a cell stands for.
enum class NumberKind : std::uint8_t { plain, date, time };

/// Of a format that is known by its id alone (18.8.30).
NumberKind kind_of_built_in(std::size_t id);

/// Of a format code such as "dd/mm/yyyy" (18.8.31).
NumberKind kind_of_code(std::string_view code);

/// A stored number as text: 1800, 2026-03-04 or 02:01:00.
std::string number_text(std::string_view stored, NumberKind kind, bool from_1904);

/// With each escape such as _x000D_ replaced by its character (22.9.2.19).
std::string unescaped_cell(std::string_view text);

} // namespace kfactor::detail
