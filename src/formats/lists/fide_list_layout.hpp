#pragma once

#include "kfactor/model/date.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace kfactor::detail {

/// Where the fields lie in FIDE's fixed-width list. They have moved over the years.
struct FideListLayout {
    struct Span {
        std::size_t start = 0;
        std::size_t length = 0; ///< 0 if the list has no such field.
    };

    Span name;
    Span birth;
    Span federation;
    Span sex;
    Span title;
    Span womens_title;
    std::array<Span, 3> ratings; ///< A list of one speed has only the first.
    std::array<Span, 3> ks;
    Date month; ///< A list of one speed names its ratings after it.
};

/// The layout, if the line is the header of such a list.
std::optional<FideListLayout> fide_list_layout(std::string_view header);

} // namespace kfactor::detail
