#include "jobs/history/replay.hpp"

#include "jobs/calculate.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "systems/counted.hpp"
#include "systems/fide/k_guide.hpp"
#include "systems/sequence.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace {

class RunningRating {
public:
    RunningRating(const Setup& setup, Player player, Start start)
        : setup_(setup), system_(*setup.system), fixed_k_(player.k),
          follow_shown_(start == Start::from_games), all_{.after = std::move(player)} {}

    HistoryReport run(std::span<const Batch> batches, std::optional<Date> since,
                      bool keep_rows) && {
        std::size_t games = 0;
        for (const Batch& batch : batches) {
            games += batch.games.size();
        }
        all_.rows.reserve(keep_rows ? games : 0);
        const auto is_shown = [&](const Game& game) { return game.when.date >= *since; };
        for (const Batch& batch : batches) {
            // Games that are rated together are shown together.
            if (since && std::ranges::any_of(batch.games, is_shown)) {
                show_from_here();
                since.reset();
            }
            rate(batch, &batch == &batches.back());
            // One row marks the sequence as begun.
            all_.rows.resize(keep_rows ? all_.rows.size() : 1);
        }
        return std::move(*this).finish();
    }

private:
    void rate(Batch batch, bool is_last) {
        Context context = setup_.context;
        context.date = batch.games.front().event.start.known() ? batch.games.front().event.start
                                                               : batch.effective.date;
        context.period = batch.effective.date;
        const Stated* stated = batch.stated_for(batch.games.back());
        const bool as_event =
            stated != nullptr && stated->whole && !system_.about().batches.monthly;
        context.tuning = stated != nullptr ? stated->tuning : context.tuning;
        context.from_history = !as_event;
        system_.adapt(context, batch.games.front().timing);
        Player player = all_.after;
        system_.advance(player, batch.effective, context, notes_);
        note_step("uplift", player.rating);
        follow_shown_rating(player, batch, as_event);
        note_step(own_ratings, player.rating);
        take_stated(player, batch);
        if (system_.about().batches.by != Batching::game) {
            lists_.push_back({all_.after.last_rated.date, player});
            start_events_from_their_lists(batch);
        }
        player.k = k_for(player, batch.games.back(), context);

        const Pace pace = as_event ? pace_of(system_, stated->sequential) : Pace::fixed_rating;
        Rated rated = rate_at_pace({&system_, context}, player, batch.games, pace);
        rated.after.k = fixed_k_;
        rated.after.last_rated = batch.effective;
        if (!rated.after.rating && !is_last) {
            rated.notes = {}; // what a first rating lacked then is no longer of interest
        }
        if (rated.before.rating) {
            accounted_ = rated.after.rating;
        } else {
            note_step("new first rating", rated.after.rating);
        }
        record(rated, batch);
        extend(all_, std::move(rated));
    }

    /// Forgets the batches so far, but for the player whom they left.
    void show_from_here() {
        all_ = {.after = std::move(all_.after)};
        accounted_.reset();
        corrections_ = 0;
        last_k_.reset();
        notes_ = {};
        periods_.clear();
        course_.clear();
    }

    HistoryReport finish() && {
        note_jumps(corrections_ > 1 ? corrections_ : 0, all_, notes_);
        if (ignored_shown_) {
            notes_.add(fmt::format("{} runs on from the first rating; the player's later ratings "
                                   "in the file are not used.",
                                   system_.about().title));
        }
        all_.notes.append(notes_);
        HistoryReport report{{totalled(setup_, std::move(all_))}};
        report.periods = std::move(periods_);
        report.trend.course = std::move(course_);
        return report;
    }

    /// The state of the player from a day on.
    struct List {
        Date from;
        Player player;
    };

    /// Records why the rating is no longer what the games so far left.
    void note_step(std::string_view cause, std::optional<double> rating) {
        if (rating && accounted_) {
            add_adjustment(all_.adjustments, {std::string(cause), *rating - *accounted_});
        }
        accounted_ = rating ? rating : accounted_;
    }

    /// A game that began since the last change shows the rating as it stands.
    void follow_shown_rating(Player& player, const Batch& batch, bool as_event) {
        const Game* latest = nullptr;
        for (const Game& game : batch.games) {
            const bool fresh =
                as_event || !game.event.start.known() || game.event.start >= player.last_rated.date;
            latest = game.shown.rating && fresh &&
                             (latest == nullptr || game.event.start > latest->event.start)
                         ? &game
                         : latest;
        }
        if (!std::exchange(follow_shown_, true) || latest == nullptr) {
            return;
        }
        const double rating = as_event ? *latest->shown.rating
                                       : system_.reconcile(player.rating, *latest->shown.rating);
        if (player.rating &&
            system_.published(*player.rating) != system_.published(*latest->shown.rating)) {
            ignored_shown_ |= rating == player.rating;
            if (std::abs(rating - *player.rating) >= 1) {
                note_correction(*latest, *player.rating);
            }
            doubt_last_list(*latest);
        }
        player.rating = rating;
    }

    /// The first few are named, for whoever corrects an earlier game and sees nothing move.
    void note_correction(const Game& game, double computed) {
        constexpr int most_named = 3;
        if (++corrections_ <= most_named) {
            notes_.add(fmt::format("{} starts from {}, which is taken in place of the {} that the "
                                   "games before it give.",
                                   name_of_event(game), show_number(*game.shown.rating),
                                   show_number(system_.published(computed))));
        }
    }

    /// An event that began from the rating before the last change suggests that the change came
    /// later.
    void doubt_last_list(const Game& game) {
        if (system_.about().batches.monthly && !periods_.empty() &&
            periods_.back().rating == game.shown.rating) {
            notes_.warn(fmt::format(
                "The games of {} start from {}, as if the list of {} had not changed the rating, "
                "so that change is not in the total. If an event ended later than its date, give "
                "its last day; if the rating is out of date, correct it.",
                to_string(game.when.date), show_number(*game.shown.rating), periods_.back().label));
        }
    }

    /// An event's settings are taken at its first game.
    void take_stated(Player& player, const Batch& batch) {
        for (const Game& game : batch.games) {
            if (game.event.logged > 0 && begun_.insert(game.event.logged).second) {
                batch.stated_for(game)->apply_to(player);
            }
        }
    }

    /// An event keeps the rating and the K of the list on which it began.
    void start_events_from_their_lists(Batch& batch) {
        for (Game& game : batch.games) {
            const auto after = std::ranges::upper_bound(lists_, game.event.start, {}, &List::from);
            Player then = after == lists_.begin() || !std::prev(after)->player.rating
                              ? lists_.back().player
                              : std::prev(after)->player;
            game.shown.rating = game.shown.rating ? game.shown.rating : then.rating;
            if (const Stated* stated = batch.stated_for(game); stated != nullptr && then.rating) {
                stated->apply_to(then);
                then.rating = stated->whole ? game.shown.rating : then.rating;
            }
            Context context = setup_.context;
            context.date = game.event.start;
            game.shown.k = k_for(then, game, context);
        }
    }

    /// The stated K, or else the rules', with a note whenever that changes.
    std::optional<double> k_for(const Player& player, const Game& game, const Context& context) {
        if (fixed_k_ || game.shown.k || !player.rating || !system_.uses("k")) {
            return fixed_k_ ? fixed_k_ : game.shown.k;
        }
        const KChoice choice = *system_.k_factor(player, context);
        if (std::exchange(last_k_, choice.k) != choice.k) {
            notes_.add(fmt::format("From {}: {}", to_string(context.date), sentences_of(choice)));
        }
        return choice.k;
    }

    void record(const Rated& rated, const Batch& batch) {
        const Date day = batch.effective.date;
        const Batching batching = system_.about().batches.by;
        const bool monthly = batching == Batching::game || system_.about().batches.monthly;
        const std::string label = to_string(monthly ? Date{day.year, day.month} : day);
        if (periods_.empty() || periods_.back().label != label || batching != Batching::game) {
            periods_.push_back({label, rated.before.rating});
        }
        Period& period = periods_.back();
        const CountedSums counted = tally(rated.rows);
        period.k = rated.k;
        period.counted += counted.games;
        period.score += points(counted);
        period.change = rated.change ? period.change.value_or(0) + *rated.change : period.change;
        period.new_rating = rated.after.rating;

        if (course_.empty() && rated.before.rating) {
            course_.push_back({batch.games.front().when, *rated.before.rating});
        }
        if (rated.after.rating) {
            course_.push_back({batch.effective, *rated.after.rating});
        }
    }

    Setup setup_;
    const System& system_;
    std::optional<double> fixed_k_;
    std::optional<double> last_k_;
    std::optional<double> accounted_; ///< The rating that the changes and adjustments explain.
    bool follow_shown_;
    bool ignored_shown_ = false;
    int corrections_ = 0;
    Rated all_;
    Notes notes_;
    std::set<std::size_t> begun_; ///< The logged events met so far.
    std::vector<List> lists_;
    std::vector<Period> periods_;
    std::vector<CoursePoint> course_;
};

} // namespace

std::string name_of_event(const Game& game) {
    const std::string day = to_string(game.when.date);
    return game.event.name.empty() ? "The event of " + day
                                   : fmt::format("{} of {}", quote(game.event.name), day);
}

void note_jumps(int jumps, const Rated& rated, Notes& notes) {
    const auto own = std::ranges::find(rated.adjustments, own_ratings, &Adjustment::cause);
    if (jumps > 0) {
        notes.add(fmt::format(
            "{}, the file's rating differs from what the games before it give, and is taken "
            "instead. That makes {} of the change; games may be missing.",
            jumps == 1 ? "Once" : fmt::format("{} times", jumps),
            show_change(own == rated.adjustments.end() ? 0 : own->points, 0)));
    }
}

HistoryReport replay(const Setup& setup, Player player, Start start, std::span<const Batch> batches,
                     std::optional<Date> since) {
    return RunningRating(setup, std::move(player), start).run(batches, since, true);
}

Rated outcome_of(const Setup& setup, Player player, Start start, std::span<const Batch> batches,
                 std::optional<Date> since) {
    return RunningRating(setup, std::move(player), start).run(batches, since, false);
}

} // namespace kfactor::detail
