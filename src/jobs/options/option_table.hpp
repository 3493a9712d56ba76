#pragma once

#include "kfactor/jobs/options.hpp"

#include <functional>

namespace kfactor::detail {

/// The way between an option's text and a request.
struct Binding {
    std::function<Result<void>(std::string_view text, Request& request)> apply;
    /// Holds a value that a program filled in to the limits of a typed one. May be empty.
    std::function<Result<void>(const Request& request)> check;
};

struct OptionRule {
    Option option;
    Binding binding;
};

/// In the order in which they are applied and listed.
std::span<const OptionRule> option_table();

/// Fails if the request holds a value that could not have been typed.
Result<void> check_ranges(const Request& request);

} // namespace kfactor::detail
