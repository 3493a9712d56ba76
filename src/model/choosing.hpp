#pragma once

#include "kfactor/model/error.hpp"

#include <span>
#include <string>

namespace kfactor::detail {

/// The position of the name that the value of `option` means: the one equal to it but for spacing
/// and case, or else the only one that contains its words. `noun` is what the names are of.
Result<std::size_t> choose_name(std::span<const std::string> names, std::string_view wanted,
                                std::string_view option, std::string_view noun);

/// The error for a file whose events have no ranking in common.
std::unexpected<Error> which_event(std::span<const std::string> events);

/// An offer of each name as the option's value; none if they are too many to choose from.
std::vector<Offer> offers_of(std::string_view option, std::span<const std::string> names);

/// The first few names in quotes, and how many more there are.
std::string some_names(std::span<const std::string> names, std::size_t most = 6);

} // namespace kfactor::detail
