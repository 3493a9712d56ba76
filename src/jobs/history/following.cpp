#include "jobs/history/following.hpp"

#include "jobs/calculate.hpp"
#include "jobs/history/replay.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/counted.hpp"
#include "systems/logistic.hpp"
#include "systems/sequence.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::string_view estimate = "estimate";

/// Positive if the rating moved the way of the result, and negative if against it.
double agreement(double step, const Game& game) {
    return step * (half_points(game.score) - 1);
}

constexpr std::string_view for_event = "for the whole event";

/// How a log shows its ratings. People write the one that a game or an event began with, or the one
/// that it gave.
struct Habit {
    double before = 0; ///< How well the steps follow the results above them.
    double after = 0;  ///< And those below them.
    bool by_event = false;

    /// Nothing else tells the direction of games that have one date, or none.
    bool is_backward() const {
        return -std::min(before, after) > 2 * std::max({before, after, 0.0});
    }
};

Habit habit_in(std::span<const GameRow> rows) {
    std::vector<std::pair<double, double>> runs; // a rating, and the surprise of its games
    for (const GameRow& row : rows) {
        if (const Game& game = row.game; game.shown.rating && game.opponent) {
            if (runs.empty() || runs.back().first != *game.shown.rating) {
                runs.emplace_back(*game.shown.rating, 0);
            }
            runs.back().second +=
                points(game.score) - logistic_expectation(*game.shown.rating - *game.opponent);
        }
    }
    Habit habit{.by_event = 2 * runs.size() <= rows.size()};
    for (std::size_t next = 1; next < runs.size(); ++next) {
        const double step = runs[next].first - runs[next - 1].first;
        habit.before += step * runs[next - 1].second;
        habit.after += step * runs[next].second;
    }
    return habit;
}

class ShownRatings {
public:
    ShownRatings(const RatingList& list, const Setup& setup, Player player)
        : list_(list), setup_(setup), system_(*setup.system), player_(std::move(player)),
          from_site_(list.ratings == RatingList::Ratings::site),
          after_(system_.about().reading.ratings_after) {}

    HistoryReport follow(const FileOptions& dates) && {
        read_rows();
        if (after_) {
            take_changes_from_last();
        } else {
            take_changes_from_next();
        }
        std::erase_if(rows_, [&](const GameRow& row) {
            return !is_shown(row.game.when.date, {.until = dates.until});
        });
        ask_model();
        if (!after_) {
            add_up_changes();
        }
        rows_.erase(rows_.begin(), std::ranges::find_if(rows_, [&](const GameRow& row) {
                        return is_shown(row.game.when.date, dates);
                    }));
        return report();
    }

private:
    void read_rows() {
        rows_.reserve(list_.games.size());
        for (const Pick& pick : list_.games) {
            rows_.push_back({.game = list_.game(pick), .counted = !pick.casual});
        }
        if (from_site_) {
            return;
        }
        if (habit_in(rows_).is_backward()) {
            for (auto first = rows_.begin(); first != rows_.end();) {
                const auto last = std::find_if(first, rows_.end(), [&](const GameRow& row) {
                    return row.game.when != first->game.when;
                });
                std::reverse(std::exchange(first, last), last);
            }
        }
        const Habit habit = habit_in(rows_);
        after_ = habit.after > habit.before;
        by_event_ = habit.by_event;
    }

    void take_changes_from_last() {
        std::optional<double> standing = player_.rating;
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            GameRow& row = rows_[index];
            const std::optional<double> shown = row.game.shown.rating;
            if (by_event_ && index + 1 < rows_.size() &&
                rows_[index + 1].game.shown.rating == shown) {
                row.rating = standing;
                continue;
            }
            row.new_rating = shown;
            // A step against the result means that games are missing in between.
            if (standing && shown && (by_event_ || agreement(*shown - *standing, row.game) >= 0)) {
                row.rating = standing;
                row.change = *shown - *standing;
                row.note = by_event_ ? for_event : "";
            }
            standing = shown;
        }
        std::erase_if(rows_, [](const GameRow& row) { return !row.counted; }); // the casual ones
    }

    /// Unless several games show one rating, as those of an event do.
    void take_changes_from_next() {
        for (GameRow& row : rows_) {
            row.rating = row.game.shown.rating;
            row.change = row.game.shown.change;
        }
        for (std::size_t index = 0; index + 1 < rows_.size(); ++index) {
            GameRow& row = rows_[index];
            const std::optional<double> next = rows_[index + 1].rating;
            const bool is_stale =
                index > 0 && !rows_[index - 1].change && rows_[index - 1].rating == row.rating;
            if (!row.change && row.rating && next && !is_stale && !by_event_ &&
                (row.game.score == Score::draw || agreement(*next - *row.rating, row.game) > 0)) {
                row.change = *next - *row.rating;
            }
        }
    }

    void ask_model() {
        const auto first = std::ranges::find_if(
            rows_, [](const GameRow& row) { return row.game.shown.rating.has_value(); });
        std::optional<double> own =
            first == rows_.end() ? player_.rating : first->game.shown.rating;
        Notes unused;
        for (GameRow& row : rows_) {
            Game game = row.game;
            own = game.shown.rating ? game.shown.rating : own;
            own = row.rating ? row.rating : own;
            if (after_ && from_site_ && game.opponent) { // taken to have moved as far the other way
                *game.opponent += row.change.value_or(0);
            }
            system_.advance(player_, game.when, setup_.context, unused);
            player_.rating = own;
            Rated rated = system_.rate(player_, {&game, 1}, setup_.context);
            GameRow& modelled = rated.rows.front();
            row.counted = modelled.counted || (row.change && game.opponent);
            row.expected = modelled.expected;
            row.note = row.counted ? row.note : modelled.note;
            if (!row.change && !after_) {
                row.change = modelled.change.value_or(0);
                row.note = row.counted ? estimate : row.note;
            }
            player_ = std::move(rated.after);
            player_.last_rated = game.when;
            details_ = std::move(rated.details);
        }
    }

    /// What games of correspondence that may still be under way could hide of the rating.
    double under_way_before(std::size_t index) const {
        constexpr std::size_t most_at_once = 200;
        constexpr int longest_game = 180;
        double points = 0;
        for (std::size_t at = index - std::min(index, most_at_once);
             list_.speed == Speed::correspondence && at < index; ++at) {
            if (days_between(rows_[at].game.when, rows_[index].game.when) <= longest_game) {
                points += std::abs(*rows_[at].change);
            }
        }
        return points;
    }

    void add_up_changes() {
        const std::optional<double> k = apparent_k(rows_);
        std::optional<double> now;
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            GameRow& row = rows_[index];
            const bool is_stale = index > 0 && rows_[index - 1].note == estimate &&
                                  rows_[index - 1].game.shown.rating == row.rating;
            if (row.rating && !is_stale &&
                (!now || std::abs(*row.rating - *now) > under_way_before(index))) {
                now = row.rating;
            }
            if (row.note == estimate && k && row.expected) {
                row.change = *k * (points(row.game.score) - *row.expected);
            }
            row.change = row.note == estimate ? std::round(*row.change) : *row.change;
            row.rating = row.rating ? row.rating : now;
            now = now ? std::optional(*now + *row.change) : now;
            row.new_rating = now;
        }
    }

    static std::optional<double> start_of(const GameRow& row) {
        return row.new_rating && row.change ? std::optional(*row.new_rating - *row.change)
                                            : std::nullopt;
    }

    HistoryReport report() {
        Rated all{.before = {.rating = after_ ? rows_.front().rating : start_of(rows_.front())},
                  .after = player_,
                  .details = std::move(details_)};
        std::vector<Period> periods;
        std::vector<CoursePoint> course;
        course.reserve(rows_.size() + 1);
        std::optional<double> now;
        double change = 0;
        int jumps = 0;
        bool is_estimate = false;
        for (const GameRow& row : rows_) {
            const std::optional<double> start = start_of(row);
            if (start && (start != now || (is_estimate && start == row.game.shown.rating))) {
                course.push_back({row.game.when, *start});
            }
            if (const auto found = start ? start : row.new_rating; now && found && found != now) {
                add_adjustment(all.adjustments, {std::string(own_ratings), *found - *now});
                jumps += is_estimate ? 0 : 1;
            }
            enter_in_period(row, now ? now : start, periods);
            now = row.new_rating ? row.new_rating : now;
            // An estimate that a real rating follows is no point of the course, nor a peak.
            if (row.new_rating && (row.note != estimate || &row == &rows_.back())) {
                course.push_back({row.game.when, *now});
            }
            change += row.change.value_or(0);
            is_estimate = row.note == estimate || (is_estimate && !row.counted);
        }
        all.change = all.before.rating ? std::optional(change) : std::nullopt;
        all.after.rating = now;
        explain(all.notes);
        note_jumps(jumps, all, all.notes);
        all.rows = std::move(rows_);

        HistoryReport report{{totalled(setup_, std::move(all))}};
        report.totals.expected = tally(report.rows).expected;
        report.followed = true;
        report.estimated = is_estimate;
        report.caveat = is_estimate ? "an estimate, since the file lacks the last change" : "";
        report.periods = std::move(periods);
        report.trend.course = std::move(course);
        return report;
    }

    static void enter_in_period(const GameRow& row, std::optional<double> before,
                                std::vector<Period>& periods) {
        const Date day = row.game.when.date;
        std::string label = to_string(Date{day.year, day.month});
        if (periods.empty() || periods.back().label != label) {
            periods.push_back({std::move(label), before});
        }
        Period& period = periods.back();
        period.counted += row.counted ? 1 : 0;
        period.score += row.counted ? points(row.game.score) : 0;
        period.new_rating = row.new_rating ? row.new_rating : period.new_rating;
        if (period.rating && period.new_rating) {
            period.change = *period.new_rating - *period.rating;
        }
    }

    void explain(Notes& notes) const {
        notes.add(fmt::format("The ratings are {} own. Expected scores are estimates.",
                              from_site_ ? "the site's" : "the log's"));
        if (after_) {
            notes.add(fmt::format(
                "The file shows {}, so a change is the step from the one before.{}",
                fmt::format("{} after each {}", from_site_ ? "both ratings" : "the rating",
                            by_event_ ? "event" : "game"),
                rows_.front().rating ? "" : " The rating before the first game is not known."));
        }
        const auto unmoved = std::ranges::count_if(rows_, [](const GameRow& row) {
            return row.change == 0 && row.game.score != Score::draw && row.counted;
        });
        if (after_ && from_site_ && unmoved >= 2 && 4 * unmoved > std::ssize(rows_)) {
            notes.warn(fmt::format("The rating stays as it was after {} with a winner, which may "
                                   "have been casual. Only the site's JSON tells, not its PGN.",
                                   count_of(unmoved, "game")));
        }
    }

    const RatingList& list_;
    Setup setup_;
    const System& system_;
    Player player_;
    bool from_site_;
    bool after_; ///< The files show the ratings after each game.
    bool by_event_ = false;
    std::vector<GameRow> rows_;
    std::vector<Detail> details_;
};

} // namespace

std::optional<double> apparent_k(std::span<const GameRow> rows) {
    constexpr int most_games = 20;
    double moved = 0;
    double surprises = 0;
    int games = 0;
    for (auto row = rows.rbegin(); row != rows.rend() && games < most_games; ++row) {
        if (row->counted && row->change && row->expected && row->note.empty()) {
            const double surprise = points(row->game.score) - *row->expected;
            moved += *row->change * surprise;
            surprises += surprise * surprise;
            ++games;
        }
    }
    // One decisive game between equals has a quarter.
    return moved > 0 && surprises > 0.1 ? std::optional(moved / surprises) : std::nullopt;
}

HistoryReport follow(const RatingList& list, const Setup& setup, Player player,
                     const FileOptions& dates) {
    return ShownRatings(list, setup, std::move(player)).follow(dates);
}

} // namespace kfactor::detail
