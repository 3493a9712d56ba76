#pragma once

#include "formats/tables/table.hpp"

#include <span>

// A refusal that comes with the options which would settle it.
namespace kfactor::detail {

/// The one reading of tables that have the same header, or what there is to ask first.
Result<Reading> reading_of(std::span<const Table* const> tables);

/// Tries an error's offer on the table, adds whatever else it takes, and puts the whole into the
/// remedy, ready to paste. An error without an offer stays as it is.
Error with_proposal(Error error, const Table& table);

/// Sets the columns, the words or the order of dates.
void take_offer(const Offer& offer, ReadOptions& options);

/// An option and its value as a shell takes them.
std::string as_typed(std::string_view option, std::string_view value);

} // namespace kfactor::detail
