#pragma once

#include "kfactor/model/error.hpp"

#include <cstddef>
#include <optional>
#include <string>

// What the quotes in CSV mean. Parsers agree on those of RFC 4180, and on no others.
namespace kfactor::detail {

struct WholeRows {
    std::size_t size = 0;
    bool have_quotes = false;
    /// Of the row after them. It has no place yet.
    std::optional<Error> refusal;
};

/// Rewrites cells such as `"Ace" Miller` as the standard would have them. The text begins with a
/// row, and may end anywhere unless it `is_last`. Tells how much of it can now be parsed.
WholeRows settle_quotes(std::string& text, char separator, bool is_last);

} // namespace kfactor::detail
