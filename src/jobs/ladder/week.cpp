#include "jobs/ladder/results.hpp"
#include "model/failure.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t most_careers = 1000;
constexpr std::size_t games_in_form = 5;
constexpr std::size_t games_in_trend = 20;
constexpr std::size_t most_points = 200; ///< Of a course; a chart can show no more.
constexpr std::size_t most_upsets = 5;
constexpr double unlikely = 0.4; ///< A win with a lower expected score is an upset.
constexpr std::size_t movers_each_way = 3;

/// Follows one player through the games, in memory that does not grow with them.
class Follower {
public:
    void see(const Move& own, Moment when, std::span<const Move> moves) {
        if (games_ == 0) {
            career_.trend.push_back(own.rating);
            career_.course.push_back({when, own.rating});
        }
        keep_last(career_.form, "LDW"[half_points(own.score)], games_in_form);
        keep_last(career_.trend, own.new_rating, games_in_trend + 1);
        latest_ = {when, own.new_rating};
        if (++games_ % stride_ == 0) {
            career_.course.push_back(latest_);
        }
        if (career_.course.size() > most_points) {
            std::size_t index = 0;
            std::erase_if(career_.course, [&](const CoursePoint&) { return index++ % 2 == 1; });
            stride_ *= 2;
        }
        rivals_.see(own, moves);
    }

    Career career(const Directory& directory) && {
        if (games_ % stride_ != 0) {
            career_.course.push_back(latest_);
        }
        career_.rivals = rivals_.list(directory);
        return std::move(career_);
    }

private:
    static void keep_last(auto& items, auto item, std::size_t most) {
        if (items.size() == most) {
            items.erase(items.begin());
        }
        items.push_back(item);
    }

    Career career_;
    Rivals rivals_;
    CoursePoint latest_;
    std::size_t games_ = 0;
    std::size_t stride_ = 1;
};

void look_for_upset(const PoolGame& game, std::span<const Move> moves, const RatedPool& rated,
                    std::vector<Upset>& upsets) {
    const auto winner = std::ranges::find(moves, Score::win, &Move::score);
    const double bar = upsets.size() < most_upsets ? unlikely : upsets.back().expected;
    if (moves.back().side != 1 || winner == moves.end() || winner->expected >= bar) {
        return;
    }
    const auto sides = sides_of(moves);
    const auto won = sides[winner->side];
    const auto lost = sides[1 - winner->side];
    const System& system = rated.replay.system();
    upsets.insert(std::ranges::upper_bound(upsets, winner->expected, {}, &Upset::expected),
                  {game.dated != 0 ? game.when().date : Date(),
                   side_name(won, rated.pool.directory), side_name(lost, rated.pool.directory),
                   strength_of(won, system), strength_of(lost, system), winner->expected});
    upsets.resize(std::min(upsets.size(), most_upsets));
}

std::vector<std::size_t> movers_in(std::span<const Rung> list) {
    const auto gain = [&](std::size_t place) { return list[place].progress->change.value_or(0); };
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < list.size(); ++place) {
        if (gain(place) != 0) {
            places.push_back(place);
        }
    }
    std::ranges::stable_sort(places, std::greater(), gain);
    std::vector<std::size_t> movers;
    for (std::size_t index = 0; index < places.size(); ++index) {
        if ((gain(places[index]) > 0 ? index : places.size() - 1 - index) < movers_each_way) {
            movers.push_back(places[index]);
        }
    }
    return movers;
}

} // namespace

Result<void> add_week(LadderReport& report, const RatedPool& rated, const Ranking& ranking) {
    const GameTable& games = rated.pool.games;
    if (games.size() > 0 && games.count_before({1, 1, 1}) == games.size()) {
        return misuse("changes-since", "The games have no dates.",
                      "Add a column of dates, or leave out " KFACTOR_OPTION("changes-since") ".");
    }
    Week week{*rated.request.ladder.changes_since};
    for (const Person& person : rated.pool.directory) {
        if (person.so_far() != nullptr && person.so_far()->last_game >= week.since) {
            return misuse("changes-since",
                          fmt::format("The saved list has a game of {}, and does not say what the "
                                      "ratings were before it.",
                                      to_string(person.so_far()->last_game)),
                          "Give a day after the list's last, or rate all the games.");
        }
    }
    const std::size_t before = games.count_before(week.since);
    week.played = games.size() - before;

    std::vector<Follower> followers(std::min(report.players.size(), most_careers));
    std::vector<Follower*> follower_of(rated.pool.directory.size());
    for (std::size_t place = 0; place < followers.size(); ++place) {
        follower_of[ranking.order[place]] = &followers[place];
    }
    Replay replay(rated.rules, rated.pool.directory,
                  [&](const PoolGame& game, std::span<const Move> moves) {
                      for (const Move& own : moves) {
                          if (Follower* follower = follower_of[own.player]) {
                              follower->see(own, game.when(), moves);
                          }
                      }
                      if (game.when().date >= week.since) {
                          look_for_upset(game, moves, rated, week.upsets);
                      }
                  });
    replay.play(games, 0, before);
    const std::vector<Replay::Member> then = replay.members_if_finished();
    const Date last_day_then = std::min(replay.list_time().date, week.since);
    replay.play(games, before);
    replay.finish();

    const Ranking ranking_then = ranking_of(then, rated);
    const auto places_then =
        places_in(ranking_then, then, rated.request, last_day_then,
                  [&](PlayerNumber number) { return rated.replay.provisional(then[number]); });
    for (std::size_t place = 0; place < report.players.size(); ++place) {
        const PlayerNumber number = ranking.order[place];
        const Replay::Member& now = replay.members()[number];
        ChangeSince progress;
        progress.rank_then = ranking_then.ranks[number];
        progress.place_then = places_then[number];
        progress.games_since = now.games() - then[number].games();
        if (then[number].games() > 0) {
            progress.rating_then = then[number].player.rating;
            progress.change = report.system->published(*now.player.rating) -
                              report.system->published(*progress.rating_then);
        }
        if (place < followers.size()) {
            progress.career =
                std::make_shared<Career>(std::move(followers[place]).career(rated.pool.directory));
        }
        report.players[place].progress = std::make_shared<ChangeSince>(std::move(progress));
    }
    week.movers = movers_in(report.players);
    if (week.played == 0 && !then.empty()) {
        const Date last = std::ranges::max(then, {}, &Replay::Member::last_game).last_game;
        report.notes.warn(fmt::format("No game was played since {}{}{}.", to_string(week.since),
                                      last.known() ? "; the last was on " : "", to_string(last)));
    }
    if (followers.size() < report.players.size()) {
        report.notes.add(fmt::format("Trend and form are given for the first {}.", most_careers));
    }
    report.week = std::move(week);
    return {};
}

} // namespace kfactor::detail
