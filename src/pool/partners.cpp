#include "pool/partners.hpp"

#include "model/digest.hpp"

#include <cstdlib>

namespace kfactor::detail {
namespace {

/// Next year's event has the same name and rounds, but a pair may span midnight.
bool in_one_sitting(Date one, Date other) {
    return one == other ||
           (exists(one) && exists(other) && std::abs(day_number(one) - day_number(other)) <= 1);
}

} // namespace

PartnerKeys partner_keys(const GameRecord& game) {
    const std::uint64_t white = digest(game.opening.digest, game.white);
    const std::uint64_t black = digest(game.opening.digest, game.black);
    return {digest(white, black), digest(black, white),
            game.opening.marked ? 0 : static_cast<std::uint32_t>(game.opening.digest) | 1U,
            game.when.date};
}

void PartnerSearch::add(const PartnerKeys& keys, std::uint32_t position) {
    if (singles_.empty()) {
        singles_.resize(room);
        queues_.resize(std::size_t{4} * room);
    }
    Queue& queue = queue_of(keys.wanted);
    std::uint16_t before = none;
    for (std::uint16_t at = queue.first; at != none; at = singles_[at].next) {
        const Single& single = singles_[at];
        if (single.key != keys.wanted) {
            before = at;
            continue;
        }
        (before == none ? queue.first : singles_[before].next) = single.next;
        queue.last = queue.last == at ? before : queue.last;
        if (keys.round == 0 || in_one_sitting(single.day, keys.day)) {
            found.push_back({single.position, position, keys.round});
            return;
        }
    }
    keep_waiting({.key = keys.own, .position = position, .day = keys.day});
}

void PartnerSearch::keep_waiting(const Single& single) {
    // If the oldest of all still waits, it is the first of its queue.
    if (Queue& left = queue_of(singles_[oldest_].key); left.first == oldest_) {
        left = left.last == oldest_ ? Queue() : Queue{singles_[oldest_].next, left.last};
    }
    singles_[oldest_] = single;
    Queue& queue = queue_of(single.key);
    (queue.last == none ? queue.first : singles_[queue.last].next) = oldest_;
    queue.last = oldest_;
    oldest_ = static_cast<std::uint16_t>((oldest_ + 1) % room);
}

} // namespace kfactor::detail
