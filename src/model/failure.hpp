#pragma once

#include "kfactor/model/error.hpp"
#include "model/mention.hpp"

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

namespace kfactor::detail {

/// Input that cannot be rated. The sentences may name options, as in model/mention.hpp.
Error error_at(std::string place, std::string message, std::string remedy);

/// The same where the caller, which knows the place, adds it.
std::unexpected<Error> fail(std::string message, std::string remedy);

/// An option that is wrong or missing.
std::unexpected<Error> misuse(std::string_view option, std::string message, std::string remedy);

/// The failure, with the settings that would settle it.
std::unexpected<Error> offering(std::unexpected<Error> failure, std::vector<Offer> offers);

/// The error's message, to become part of another sentence.
std::string message_of(const Error& error);

} // namespace kfactor::detail
