#pragma once

#include "kfactor/jobs/options.hpp"

#include <functional>

namespace kfactor::detail {

/// An option together with the way its text enters a request.
struct OptionRule {
    Option option;
    std::function<Result<void>(std::string_view text, Request& request)> apply;
};

/// In the order in which they are applied and listed.
std::span<const OptionRule> option_table();

} // namespace kfactor::detail
