#pragma once

#include "formats/readers.hpp"
#include "formats/tables/reading.hpp"
#include "formats/tables/survey.hpp"

#include <optional>

namespace kfactor::detail {

struct Proposal {
    Reading reading;
    /// Why it cannot be applied as it is. Its offers, if any, are the options that would settle it.
    std::optional<Error> question;
};

/// What the user said comes first, then the headings as far as the values bear them out, then the
/// table's structure.
Proposal propose(const Survey& survey, const ReadOptions& options);

/// The shape that these headings alone give a table.
Reading::Shape shape_under(RowCells header);

inline bool makes_a_game(RowCells header) {
    return shape_under(header) != Reading::Shape::none;
}

} // namespace kfactor::detail
