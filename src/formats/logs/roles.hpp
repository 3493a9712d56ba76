#pragma once

#include "formats/logs/verdicts.hpp"
#include "formats/readers.hpp"

namespace kfactor::detail {

/// The roles that a header suggests. The rows only choose between headings that mean the same.
struct Roles {
    LogColumns columns;
    Party first = Party::nobody; ///< What the headings call the two sides.
    Party second = Party::nobody;
    std::vector<std::size_t> results; ///< The columns that may hold the result, the surest first.
};

Roles roles_in(const Sample& sample, const Headings& headings);

bool holds_numbers(const Sample& sample, std::size_t column);

/// A column that is read only for a job that usable it.
struct TermColumn {
    LogColumns::Role role;
    Topic topic;
    bool UsableColumns::* wish;
};

inline constexpr std::array<TermColumn, 4> term_columns{{
    {LogColumns::neutral, Topic::neutral, &UsableColumns::venue},
    {LogColumns::k, Topic::k, &UsableColumns::k},
    {LogColumns::season, Topic::season, &UsableColumns::season},
    {LogColumns::handicap, Topic::handicap, &UsableColumns::handicap},
}};

/// Adds those columns, and grades where they serve as ratings.
void choose_terms(const Headings& headings, const UsableColumns& usable, Roles& roles);

} // namespace kfactor::detail
