#include "jobs/ladder/results.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "pool/tune.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace kfactor::detail {

Result<void> add_list(LadderReport& report, const Replay& replay, const Directory& directory,
                      const Watch& watch, const Request& request) {
    const auto rung_of = [&](std::uint32_t number, std::size_t rank) {
        const Replay::Member& member = replay.members()[number];
        return Rung{rank,
                    listed_name(directory[number]),
                    member.start,
                    *member.player.rating,
                    member.peak,
                    member.player.rd,
                    member.wins,
                    member.draws,
                    member.losses,
                    member.last_game,
                    replay.provisional(member),
                    directory[number].id};
    };
    struct Entry {
        double rating = 0;
        std::string_view name; ///< At hand, since many players of a large pool are level.
        PlayerNumber number = 0;
    };
    std::vector<Entry> order;
    for (std::uint32_t number = 0; number < replay.members().size(); ++number) {
        const Replay::Member& member = replay.members()[number];
        report.pool_size += member.games() > 0 ? 1 : 0;
        if (member.games() >= std::max(request.min_games, 1)) {
            order.push_back({*member.player.rating, listed_name(directory[number]), number});
        }
    }
    std::ranges::sort(order, [](const Entry& one, const Entry& other) {
        return std::tie(other.rating, one.name, one.number) <
               std::tie(one.rating, other.name, other.number);
    });

    std::vector<std::size_t> ranks(replay.members().size());
    const std::size_t shown =
        std::min<std::size_t>(order.size(), request.top ? *request.top : order.size());
    report.players.reserve(shown);
    for (std::size_t place = 0; place < order.size(); ++place) {
        const auto [rating, name, number] = order[place];
        ranks[number] = place > 0 && rating == order[place - 1].rating
                            ? ranks[order[place - 1].number]
                            : place + 1;
        if (place < shown) {
            report.players.push_back(rung_of(number, ranks[number]));
        }
    }
    KFACTOR_TRY(auto courses, watch.courses());
    for (auto& [number, rows] : courses) {
        report.courses.push_back({rung_of(number, ranks[number]), std::move(rows)});
    }
    return {};
}

void add_trials(LadderReport& report, const PlayerPool& pool, ReplayRules rules) {
    for (const double k : std::set<double>{4, 8, 12, 16, 20, 24, 32, 40, 50, 64, 80, *report.k}) {
        rules.k = k;
        const PredictionError error = prediction_error(pool, rules);
        report.trials.push_back({k, error.log_loss, error.brier});
    }
    report.best_k = std::ranges::min(report.trials, {}, &Trial::log_loss).k;
    if (report.best_k == report.trials.front().k || report.best_k == report.trials.back().k) {
        report.notes.add(fmt::format(
            "K {} is at the edge of the range tried; " KFACTOR_OPTION("k") " adds another to it.",
            show_number(*report.best_k)));
    }
    if (pool.games.size() < 500) {
        report.notes.add("With fewer than 500 games, the best K is largely chance.");
    }
}

} // namespace kfactor::detail
