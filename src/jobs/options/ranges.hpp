#pragma once

#include "kfactor/jobs/request.hpp"
#include "model/failure.hpp"

#include <fmt/format.h>

#include <optional>
#include <string_view>
#include <type_traits>

// Checks on a request that a program filled in. A value is written out and read as if typed, so
// that each range and its message stand once, in the value's reader.
namespace kfactor::detail {

template <class Read>
Result<void> check_text(std::string_view text, Read read) {
    KFACTOR_CHECK(read(text));
    return {};
}

/// Its month or day may be unknown, as in a file.
Result<void> check_date(Date date);

template <class T, class Read>
Result<void> check_value(const T& value, Read read) {
    if constexpr (std::is_same_v<T, int> || std::is_same_v<T, double>) {
        return check_text(fmt::to_string(value), read);
    } else if constexpr (std::is_same_v<T, Date>) {
        return check_date(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? check_value(*value, read) : Result<void>();
    } else { // the type has no wrong values
        return {};
    }
}

/// That of the system which the request names.
Scale scale_of(const Request& request);

Result<void> check_own_rating(const Request& request);
Result<void> check_games(const Request& request);

} // namespace kfactor::detail
