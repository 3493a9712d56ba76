#include "systems/sequence.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::detail {

void add_adjustment(std::vector<Adjustment>& all, Adjustment more) {
    if (const auto known = std::ranges::find(all, more.cause, &Adjustment::cause);
        known != all.end()) {
        known->points += more.points;
    } else if (more.points != 0) {
        all.push_back(std::move(more));
    }
}

void extend(Rated& so_far, Rated batch) {
    if (so_far.rows.empty()) {
        so_far.before = batch.before;
    }
    for (GameRow& row : batch.rows) {
        row.rating = row.rating ? row.rating : batch.before.rating;
        row.new_rating = row.new_rating ? row.new_rating : batch.after.rating;
        so_far.rows.push_back(std::move(row));
    }
    if (batch.change) {
        so_far.change = so_far.change.value_or(0) + *batch.change;
    }
    if (!so_far.before.rating && !so_far.first_rating) {
        so_far.first_rating = batch.before.rating ? batch.before.rating : batch.after.rating;
    }
    for (Adjustment& adjustment : batch.adjustments) {
        add_adjustment(so_far.adjustments, std::move(adjustment));
    }
    so_far.after = std::move(batch.after);
    so_far.k = batch.k;
    so_far.details = std::move(batch.details);
    so_far.working = std::move(batch.working);
    so_far.notes.append(batch.notes);
}

} // namespace kfactor::detail
