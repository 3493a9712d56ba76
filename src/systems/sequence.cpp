#include "systems/sequence.hpp"

#include <utility>

namespace kfactor::detail {

void extend(Rated& so_far, Rated batch) {
    if (so_far.rows.empty()) {
        so_far.before = batch.before;
    }
    for (GameRow& row : batch.rows) {
        row.rating = row.rating ? row.rating : batch.before.rating;
        row.new_rating = batch.after.rating;
        so_far.rows.push_back(std::move(row));
    }
    if (batch.change) {
        so_far.change = so_far.change.value_or(0) + *batch.change;
    }
    so_far.after = std::move(batch.after);
    so_far.k = batch.k;
    so_far.details = std::move(batch.details);
    so_far.working = std::move(batch.working);
    so_far.notes.append(batch.notes);
}

} // namespace kfactor::detail
