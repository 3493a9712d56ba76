#include "jobs/event/plan.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {
namespace {

constexpr int most_games_to_play = 100;

bool is_open(const Game& game) {
    return game.status == Status::pending && game.opponent;
}

/// The games with `halves` half points shared out over the open ones, wins first.
std::vector<Game> played_out(std::vector<Game> games, int halves) {
    for (Game& game : games) {
        if (is_open(game)) {
            game.status = Status::played;
            game.score = static_cast<Score>(std::min(halves, 2));
            halves -= half_points(game.score);
        }
    }
    return games;
}

Target aim_at(double rating, const EventReport& report) {
    const auto reaches = [&](std::optional<double> final_rating) {
        return final_rating && report.system->published(*final_rating) >= rating;
    };
    const std::string goal = show_number(rating);
    if (report.plan.empty()) {
        return reaches(report.after.rating)
                   ? Target{rating, 0, fmt::format("The target of {} is reached.", goal)}
                   : Target{rating,
                            {},
                            fmt::format(
                                "The target of {} is not reached, and no game is left to play.",
                                goal)};
    }
    const std::string left = fmt::format("the {} left", count_of(report.to_play, "game"));
    const auto enough = std::ranges::find_if(report.plan, reaches, &Prospect::new_rating);
    if (enough == report.plan.end()) {
        const std::optional<double> best = report.plan.back().new_rating;
        return {rating,
                {},
                fmt::format("No score from {} reaches {}{}.", left, goal,
                            best ? "; the most is " + show_number(report.system->published(*best))
                                 : "")};
    }
    if (enough->score == 0) {
        return {rating, 0, fmt::format("Any score from {} reaches {}.", left, goal)};
    }
    return {rating, enough->score,
            fmt::format("To reach {}, score {} from {}.", goal, show_points(enough->score), left)};
}

} // namespace

Result<void> add_plan(EventReport& report, const Request& request, Pace pace) {
    report.to_play = static_cast<int>(std::ranges::count_if(request.games, is_open));
    if (report.to_play > most_games_to_play) {
        return misuse("results",
                      fmt::format("{} games are still to play, and the limit is {}.",
                                  report.to_play, most_games_to_play),
                      "Give more of their results.");
    }
    for (int halves = 0; report.to_play > 0 && halves <= 2 * report.to_play; ++halves) {
        const Calculation end = calculate({report.system, report.context}, request.player,
                                          played_out(request.games, halves), pace);
        report.plan.push_back({halves / 2.0, end.change, end.after.rating});
    }
    if (pace == Pace::game_by_game && report.to_play > 1) {
        report.notes.add(
            "Game by game, the order of results matters a little; the plan puts wins first.");
    }
    if (request.target) {
        report.target = aim_at(*request.target, report);
    }
    return {};
}

} // namespace kfactor::detail
