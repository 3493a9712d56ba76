#pragma once

#include "kfactor/model/date.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// Follows the times of a file's games, to tell whether it runs newest first.
template <class Time>
class Timeline {
public:
    /// The time by which to sort the next game: an undated one follows the one before it.
    Time place(Time when, bool dated) {
        if (!dated) {
            return last_;
        }
        if (std::exchange(has_begun_, true)) {
            forward_ += last_ < when ? 1 : 0;
            backward_ += when < last_ ? 1 : 0;
        }
        last_ = when;
        return when;
    }

    /// A few corrected rows do not change the direction, and a shuffled file has none.
    bool newest_first() const { return backward_ > 4 * forward_; }

private:
    Time last_{};
    bool has_begun_ = false;
    std::size_t forward_ = 0;
    std::size_t backward_ = 0;
};

/// Sorts by time. Games of the same time keep their playing order, whichever way the file runs.
template <class Item, class TimeOf>
void put_in_playing_order(std::vector<Item>& items, TimeOf time_of) {
    Timeline<Moment> timeline;
    std::vector<std::pair<Moment, std::size_t>> order;
    order.reserve(items.size());
    for (const Item& item : items) {
        const Moment when = time_of(item);
        order.emplace_back(timeline.place(when, when.date.known()), order.size());
    }
    if (timeline.newest_first()) {
        std::ranges::reverse(order);
    }
    std::ranges::stable_sort(order, {}, &std::pair<Moment, std::size_t>::first);
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const auto& place : order) {
        sorted.push_back(std::move(items[place.second]));
    }
    items = std::move(sorted);
}

} // namespace kfactor::detail
