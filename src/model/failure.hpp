#pragma once

#include "kfactor/model/error.hpp"

#include <string_view>
#include <utility>

/// Returns the error of a failed Result from the enclosing function.
#define KFACTOR_CHECK(result)                                                                      \
    if (auto checked = (result); !checked)                                                         \
    return std::unexpected(std::move(checked.error()))

#define KFACTOR_JOIN_EXPANDED(a, b) a##b
#define KFACTOR_JOIN(a, b) KFACTOR_JOIN_EXPANDED(a, b)

/// Assigns the value of a Result to `target`, or returns its error from the enclosing function.
// NOLINTBEGIN(bugprone-macro-parentheses): the target may be a declaration
#define KFACTOR_TRY(target, result)                                                                \
    auto KFACTOR_JOIN(tried_, __LINE__) = (result);                                                \
    if (!KFACTOR_JOIN(tried_, __LINE__))                                                           \
        return std::unexpected(std::move(KFACTOR_JOIN(tried_, __LINE__).error()));                 \
    target = std::move(*KFACTOR_JOIN(tried_, __LINE__))
// NOLINTEND(bugprone-macro-parentheses)

namespace kfactor {

/// Input that cannot be rated. The caller that knows the place adds it.
inline std::unexpected<Error> fail(std::string message, std::string remedy) {
    return std::unexpected(Error{.message = std::move(message), .remedy = std::move(remedy)});
}

/// An option that is wrong or missing.
inline std::unexpected<Error> misuse(std::string_view option, std::string message,
                                     std::string remedy) {
    return std::unexpected(Error{.kind = Error::Kind::usage,
                                 .message = std::move(message),
                                 .remedy = std::move(remedy),
                                 .option = std::string(option)});
}

} // namespace kfactor
