#include "jobs/history/early_lists.hpp"

#include "jobs/history/replay.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace {

/// By how much the files' ratings lead elsewhere than the games do, from `start` or else from the
/// first batch's rating.
double unexplained(const Setup& setup, const Player& player, std::span<const Batch> batches,
                   std::optional<double> start) {
    const Rated run = outcome_of(setup, player, Start::from_games, batches);
    start = start ? start : run.before.rating;
    return std::abs(run.after.rating.value_or(0) - start.value_or(0) - run.change.value_or(0));
}

/// The batches, of which the last is the event's, with that event on the list before.
std::vector<Batch> with_event_sooner(std::vector<Batch> batches, int event) {
    Batch& last = batches.back();
    const Moment sooner{months_after(last.effective.date, -1)};
    const auto moving = std::ranges::stable_partition(
        last.games, [&](const Game& game) { return game.event.number != event; });
    Batch moved{sooner, {moving.begin(), moving.end()}, last.stated};
    last.games.erase(moving.begin(), moving.end());
    if (batches.size() > 1 && batches.front().effective == sooner) {
        std::ranges::move(moved.games, std::back_inserter(batches.front().games));
    } else {
        batches.insert(batches.end() - 1, std::move(moved));
    }
    return batches;
}

} // namespace

void settle_lists(std::vector<Batch>& batches, const Setup& setup, const Player& player,
                  Notes& notes) {
    for (std::size_t at = 0; setup.system->about().batches.monthly && at < batches.size(); ++at) {
        const Date sooner = months_after(batches[at].effective.date, -1);
        const std::vector<Game> games = batches[at].games;
        const auto is_witness = [&](const Game& game) {
            return game.shown.rating && game.event.start >= sooner;
        };
        std::set<int> tried;
        for (const Game& game : games) {
            if (game.event.period.known() || game.event.end >= sooner || !game.shown.rating ||
                !tried.insert(game.event.number).second ||
                std::ranges::none_of(games, is_witness)) {
                continue;
            }
            const std::size_t first =
                at > 0 && batches[at - 1].effective.date == sooner ? at - 1 : at;
            const std::span<const Batch> now = std::span(batches).subspan(first, at + 1 - first);
            std::vector<Batch> other =
                with_event_sooner({now.begin(), now.end()}, game.event.number);
            const auto start = first < at ? std::nullopt : game.shown.rating;
            // Each list rounds the rating.
            if (unexplained(setup, player, other, start) + 1 <
                unexplained(setup, player, now, start)) {
                notes.add(
                    fmt::format("{} is put on the list of {}, as the next event's rating shows.",
                                name_of_event(game), to_string(Date{sooner.year, sooner.month})));
                const auto place = batches.begin() + static_cast<std::ptrdiff_t>(first);
                batches.insert(batches.erase(place, place + std::ssize(now)), other.begin(),
                               other.end());
                at = first + other.size() - 1;
            }
        }
    }
}

} // namespace kfactor::detail
