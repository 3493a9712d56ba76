#pragma once

#include "kfactor/jobs/options.hpp"

#include <functional>

namespace kfactor::detail {

using Items = std::span<const OptionItem>;

/// The way between an option's value and a request.
struct Binding {
    std::function<Result<void>(std::string_view text, Request& request)> apply;
    /// Holds a value that a program filled in to the limits of a typed one. May be empty.
    std::function<Result<void>(const Request& request)> check;
    /// For an option that has items.
    std::function<Result<void>(Items items, Request& request)> apply_items;
    Option::Items items = Option::Items::none;
};

struct OptionRule {
    Option option;
    Binding binding;
    /// The commands for which the option means something else, and their binding.
    std::vector<std::string_view> exceptions;
    Binding for_exceptions;
};

/// In the order in which they are applied and listed.
std::span<const OptionRule> option_table();

/// Fails if the request holds a value that could not have been typed.
Result<void> check_ranges(const Request& request);

/// The request that the sound values give. Each other one adds an error.
Request read_sound_options(std::string_view command, const OptionValues& values, Date today,
                           std::vector<Error>& errors);

} // namespace kfactor::detail
