#pragma once

#include "formats/tables/meanings.hpp"
#include "formats/tables/reading.hpp"

#include <string>

// Doubts about a reading, from the rows that it was proposed for.
namespace kfactor::detail {

/// A sentence if a column of names holds results or dates.
std::string misfit_in_names(const Survey& survey, const Reading& reading);

/// Fails if the columns make no game, or the names are none.
Result<void> check_sides(const Survey& survey, const Meanings& meanings, const Reading& reading);

void drop_unusable_terms(const UsableColumns& usable, Reading& reading);

/// Drops the columns that the job has no use for or that mean something else, and says in the
/// notes what is read. Fails if the job cannot use the table, or the table an option.
Result<void> check_reading(const Survey& survey, const Meanings& meanings,
                           const ReadOptions& options, Reading& reading);

} // namespace kfactor::detail
