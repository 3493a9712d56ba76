#include "jobs/event/plan.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "systems/counted.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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

Target aim_at(double rating, const System& system, std::optional<double> so_far,
              const Outlook& outlook) {
    const auto reaches = [&](std::optional<double> final_rating) {
        return final_rating && system.published(*final_rating) >= rating;
    };
    const std::string goal = show_number(rating);
    if (outlook.plan.empty()) {
        return reaches(so_far)
                   ? Target{rating, 0, fmt::format("The target of {} is reached.", goal)}
                   : Target{rating,
                            {},
                            fmt::format(
                                "The target of {} is not reached, and no game is left to play.",
                                goal)};
    }
    const std::string left = fmt::format("the {} left", count_of(outlook.to_play, "game"));
    const auto enough = std::ranges::find_if(outlook.plan, reaches, &Prospect::new_rating);
    if (enough == outlook.plan.end()) {
        const std::optional<double> best = outlook.plan.back().new_rating;
        return {rating,
                {},
                fmt::format("No score from {} reaches {}{}.", left, goal,
                            best ? "; the most is " + show_number(system.published(*best)) : "")};
    }
    if (enough->score == 0) {
        return {rating, 0, fmt::format("Any score from {} reaches {}.", left, goal)};
    }
    return {rating, enough->score,
            fmt::format("To reach {}, score {} from {}.", goal, show_points(enough->score), left)};
}

} // namespace

Result<void> add_unpaired_rounds(std::vector<Game>& games, std::optional<int> rounds) {
    if (rounds && std::cmp_less(*rounds, games.size())) {
        return misuse("rounds",
                      fmt::format("There are {} already.", count_of(games.size(), "round")),
                      "Give the number of all rounds, those played included.");
    }
    games.resize(rounds ? *rounds : games.size(),
                 Game{.status = Status::pending, .against = {.unpaired = true}});
    return {};
}

std::optional<double> assume_opponents(std::vector<Game>& games, std::optional<double> own,
                                       const Tuning& tuning) {
    const auto rating = assumed_opponent(games, own, tuning);
    for (Game& game : games) {
        game.opponent = game.against.unpaired ? rating : game.opponent;
    }
    return std::ranges::any_of(games, is_unpaired) ? rating : std::nullopt;
}

Result<Outlook> outlook_of(const Setup& setup, const Player& player, const std::vector<Game>& games,
                           std::optional<double> target, Pace pace) {
    Outlook outlook{static_cast<int>(std::ranges::count_if(games, is_open))};
    if (outlook.to_play > most_games_to_play) {
        return misuse("results",
                      fmt::format("{} games are still to play, and the limit is {}.",
                                  outlook.to_play, most_games_to_play),
                      "Give more of their results.");
    }
    for (int halves = 0; outlook.to_play > 0 && halves <= 2 * outlook.to_play; ++halves) {
        const Calculation end = calculate(setup, player, played_out(games, halves), pace);
        outlook.plan.push_back(
            {halves / 2.0, end.change, end.after.rating, end.totals.performance});
    }
    if (target) {
        outlook.target = aim_at(*target, *setup.system,
                                calculate(setup, player, games, pace).after.rating, outlook);
    }
    return outlook;
}

} // namespace kfactor::detail
