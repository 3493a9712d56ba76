#pragma once

#include "kfactor/formats/document.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail::crosstable {

inline constexpr std::size_t longest_line = 2000;

/// The columns of a table that is laid out with spaces, and perhaps bars, for a fixed-width font.
class AlignedColumns {
public:
    /// Cuts between headings where all numbered rows have a gap. Nothing if they do not line up.
    static std::optional<AlignedColumns> find(std::string_view header, std::span<const Row> below);

    std::vector<std::string> cut(std::string_view line) const;

private:
    /// Some programs pad a name by its characters, and others by its bytes.
    bool by_bytes_ = false;
    std::vector<std::size_t> cuts_;
};

/// The words of a header that has no separators. "Rd 1" stays one heading.
std::vector<std::string_view> spaced_headings(std::string_view header);

} // namespace kfactor::detail::crosstable
