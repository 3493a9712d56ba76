#include "systems/fide/first_rating.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "systems/fide/editions.hpp"
#include "systems/fide/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

namespace kfactor::detail::fide {
namespace {

constexpr int games_needed = 5;
constexpr int months_kept = 26;
constexpr int highest_first_rating = 2200;

struct Record {
    int games = 0;
    int half_points = 0;
    long long opponents = 0;
};

/// 8.2.2 and 8.2.3, before the cap.
int first_rating(const Record& record, FirstRatingRule rule) {
    if (rule == FirstRatingRule::with_draws) {
        return rounded_mean(record.opponents + 3600, record.games + 2) +
               rating_difference(record.half_points + 2, record.games + 2);
    }
    const int surplus = record.half_points - record.games;
    return rounded_mean(record.opponents, record.games) +
           (surplus >= 0 ? 20 * surplus : rating_difference(record.half_points, record.games));
}

/// 6.1: a match is not rated if a player is unrated. It shows only where opponents are named.
void leave_out_matches(Rated& rated) {
    std::map<int, std::vector<GameRow*>> events;
    for (GameRow& row : rated.rows) {
        events[row.game.event.number].push_back(&row);
    }
    for (const auto& [number, rows] : events) {
        const Game& first = rows.front()->game;
        const bool is_match = rows.size() > 1 && !first.against.name.empty() &&
                              std::ranges::all_of(rows, [&](const GameRow* row) {
                                  return row->game.against.name == first.against.name &&
                                         row->game.against.number == first.against.number;
                              });
        for (GameRow* row : rows) {
            if (is_match && std::exchange(row->counted, false)) {
                row->note = "match, not rated";
                rated.notes.warn("A match gives no first rating: FIDE rates it only if both "
                                 "players have a rating (6.1).");
            }
        }
    }
}

/// 8.2.1: a first event without a point is disregarded.
void keep_games(Rated& rated, Date list) {
    std::map<int, std::vector<GameRow*>> events;
    for (GameRow& row : rated.rows) {
        if (row.counted) {
            events[row.game.event.number].push_back(&row);
        }
    }
    Player& player = rated.after;
    for (const auto& [number, rows] : events) {
        const bool disregarded =
            !player.had_first_event && std::ranges::all_of(rows, [](const GameRow* row) {
                return row->game.score == Score::loss;
            });
        player.had_first_event = true;
        for (GameRow* row : rows) {
            row->counted = !disregarded;
            row->note = disregarded ? "first event without a point" : "towards a first rating";
            if (!disregarded) {
                player.qualifying.push_back(
                    {list, static_cast<int>(std::lround(*row->game.opponent)), row->game.score});
            }
        }
        if (disregarded) {
            rated.notes.add(
                "A first event with no points against rated opponents is disregarded (8.2.1).");
        }
    }
    if (std::erase_if(player.qualifying, [&](const QualifyingGame& game) {
            return months_after(game.period, months_kept) <= list;
        }) > 0) {
        rated.notes.add(
            "Games more than 26 months old no longer count towards a first rating (7.1.4).");
    }
}

/// What further games against the same average opponent would have to bring.
std::string way_forward(const Record& record, const Edition& rules) {
    if (record.games == 0) {
        return "";
    }
    const int average = rounded_mean(record.opponents, record.games);
    for (int more = std::max(games_needed - record.games, 1); more <= 30; ++more) {
        for (int halves = 0; halves <= 2 * more; ++halves) {
            const Record later{record.games + more, record.half_points + halves,
                               record.opponents + 1LL * more * average};
            if (first_rating(later, rules.first_rating) < rules.floor) {
                continue;
            }
            return fmt::format(" Against opponents of about {}, {} from {} would do.", average,
                               halves == 0 ? "any score" : show_points(halves / 2.0),
                               count_of(more, "more game"));
        }
    }
    return "";
}

} // namespace

void carry_games(Player& player, std::span<const Game> games, Date list) {
    if (player.rating) {
        return;
    }
    Rated rated{.after = std::move(player)};
    for (const Game& game : games) {
        rated.rows.push_back({game, game.status == Status::played && game.opponent});
    }
    keep_games(rated, list);
    player = std::move(rated.after);
}

void rate_newcomer(Rated& rated, const Context& context, Date list) {
    const Edition& rules = edition(context.date, context.speed);
    leave_out_matches(rated);
    keep_games(rated, list);
    Record record;
    for (const QualifyingGame& game : rated.after.qualifying) {
        ++record.games;
        record.half_points += half_points(game.score);
        record.opponents += game.opponent;
    }

    if (record.games < games_needed) {
        rated.details.push_back({"games_missing", "Games missing",
                                 static_cast<double>(games_needed - record.games), 0});
        rated.notes.add(fmt::format("No first rating yet: it takes 5 games against rated opponents "
                                    "within 26 months (7.1.4), and {} still missing.{}",
                                    record.games == games_needed - 1
                                        ? "1 is"
                                        : fmt::format("{} are", games_needed - record.games),
                                    way_forward(record, rules)));
        return;
    }
    int rating = first_rating(record, rules.first_rating);
    if (rating < rules.floor) {
        rated.notes.add(fmt::format(
            "No first rating yet: these games give {}, and FIDE publishes {} or more (7.1.4).{}",
            rating, rules.floor, way_forward(record, rules)));
        return;
    }

    const bool modern = rules.first_rating == FirstRatingRule::with_draws;
    rated.notes.add(
        fmt::format("The first rating comes from {} out of {} against an average of {}{} (8.2).",
                    show_points(record.half_points / 2.0), record.games,
                    rounded_mean(record.opponents, record.games),
                    modern ? ", plus two imaginary draws against 1800" : ""));
    if (modern && rating > highest_first_rating) {
        rated.notes.add(fmt::format(
            "The formula gives {}, but a first rating is at most 2200 (8.2.3).", rating));
        rating = highest_first_rating;
    }
    if (rules.first_rating == FirstRatingRule::not_known) {
        rated.notes.warn("First ratings before 2022 are worked out with the formula of 2022.");
    }
    rated.after.rating = rating;
    rated.after.games = record.games;
    rated.after.qualifying.clear();
}

} // namespace kfactor::detail::fide
