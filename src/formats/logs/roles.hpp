#pragma once

#include "formats/logs/verdicts.hpp"

namespace kfactor::detail {

/// The roles that a header suggests. The rows only choose between headings that mean the same.
struct Roles {
    LogColumns columns;
    Party first = Party::nobody; ///< What the headings call the two sides.
    Party second = Party::nobody;
    std::vector<std::size_t> results; ///< The columns that may hold the result, the surest first.
};

Roles roles_in(const Sample& sample, const Headings& headings);

} // namespace kfactor::detail
