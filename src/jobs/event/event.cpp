#include "kfactor/jobs/event.hpp"

#include "jobs/calculate.hpp"
#include "jobs/event/event_report.hpp"
#include "jobs/event/plan.hpp"
#include "jobs/norm/norms.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

std::optional<Comparison> compare(const Calculation& ours, const Request& request) {
    const System* other = find_system(ours.system->about().comparison.with);
    if (other == nullptr || ours.totals.counted == 0) {
        return std::nullopt;
    }
    const auto too_low = [&](std::optional<double> rating) {
        return rating && *rating < other->about().comparison.lowest_listed;
    };
    if (too_low(request.player.rating) || std::ranges::any_of(ours.rows, [&](const GameRow& row) {
            return row.counted && too_low(row.game.opponent);
        })) {
        return std::nullopt;
    }
    const Rated theirs = other->rate(request.player, request.games,
                                     {.date = ours.context.date, .speed = ours.context.speed});
    if (!theirs.after.rating) {
        return std::nullopt;
    }

    // Of the two, the one that is not the textbook explains the difference.
    const bool ours_departs = !ours.system->about().comparison.departure.empty();
    const std::vector<std::string>& rules = ours_departs ? ours.rules : theirs.rules;
    std::string reason((ours_departs ? ours.system : other)->about().comparison.departure);
    reason += rules.empty() ? "" : ", and here applies " + listed(rules, "and");
    reason += request.event.sequential ? ", and keeps the rating fixed through an event." : ".";
    return Comparison{other, theirs.change, theirs.after.rating,
                      theirs.change ? reason : "The textbook formula gives no first rating."};
}

/// US Chess runs the whole calculation once more, on the Quick ratings.
Result<void> add_quick(EventReport& report, const Request& request) {
    const bool has_quick = report.system->uses("quick-rating") &&
                           report.context.tuning.dual_rated &&
                           report.context.speed == Speed::standard;
    if (!has_quick && (request.event.quick || !request.event.quick_opponents.empty())) {
        return misuse(
            request.event.quick ? "quick-rating" : "quick-opponents",
            "Quick ratings go beside the Regular ones of a dual-rated event.",
            "Add " KFACTOR_OPTION("dual-rated") "; or, for Quick alone, set " KFACTOR_OPTION(
                "speed") " to rapid.");
    }
    if (!has_quick) {
        return {};
    }
    Player player = request.player;
    player.floor.reset();
    player.ceiling.reset();
    player.peak.reset();
    if (request.event.quick) {
        player.rating = request.event.quick->rating;
        player.games = request.event.quick->games;
    }
    std::vector<Game> games = request.games;
    for (std::size_t index = 0;
         index < std::min(games.size(), request.event.quick_opponents.size()); ++index) {
        games[index].opponent = request.event.quick_opponents[index];
    }
    Setup setup{report.system, report.context};
    setup.context.speed = Speed::rapid;
    report.quick = calculate(setup, player, games, Pace::fixed_rating);
    report.quick_assumed = !request.event.quick;
    if (!request.event.quick) {
        report.notes.warn("Your Quick rating is taken to equal your Regular one; " KFACTOR_OPTION(
            "quick-rating") " gives the real one.");
    }
    if (request.event.quick_opponents.empty()) {
        report.notes.add(
            "The opponents' Quick ratings are taken to equal their Regular ones; " KFACTOR_OPTION(
                "quick-opponents") " gives the real ones.");
    }
    return {};
}

} // namespace

Result<EventReport> detail::report_event(const Setup& setup, Request request) {
    KFACTOR_CHECK(add_unpaired_rounds(request.games, request.event.rounds));
    const auto assumed = assume_opponents(request.games, request.player.rating, request.tuning);
    const Pace pace = pace_of(*setup.system, request.event.sequential);
    EventReport report{calculate(setup, request.player, request.games, pace)};
    add_otherwise(
        report, setup.system->suppositions(request.player, setup.context),
        [&](const Player& other) { return rate_at_pace(setup, other, request.games, pace); });
    report.assumed_opponent = assumed;
    report.comparison = compare(report, request);
    if (request.event.last_day || request.event.period) {
        const Date list = setup.context.period;
        report.notes.add(fmt::format("The event counts for the list of {}.",
                                     to_string(Date{list.year, list.month})));
    }
    KFACTOR_TRY(Outlook outlook,
                outlook_of(setup, request.player, request.games, request.event.target, pace));
    report.to_play = outlook.to_play;
    report.plan = std::move(outlook.plan);
    report.target = std::move(outlook.target);
    if (pace == Pace::game_by_game && report.to_play > 1) {
        report.notes.add(
            "Game by game, the order of results matters a little; the plan puts wins first.");
    }
    KFACTOR_CHECK(add_quick(report, request));
    return report;
}

Result<EventReport> rate_event(const Request& request) {
    KFACTOR_CHECK(require_rating(request));
    if (request.games.empty()) {
        return misuse("opponents", "There are no games.",
                      "List the opponents' ratings with " KFACTOR_OPTION("opponents") ".");
    }
    if (!request.file.event.empty() || request.file.date_order || request.file.strict) {
        return misuse("",
                      KFACTOR_OPTION("event") ", " KFACTOR_OPTION(
                          "date-order") " and " KFACTOR_OPTION("strict") " are for a file.",
                      "Leave them out, or name one with " KFACTOR_OPTION("from") ".");
    }
    KFACTOR_TRY(const Setup setup, set_up(request, {.system = "elo", .job = "event"}));
    KFACTOR_TRY(EventReport report, report_event(setup, request));
    mention_norms(report, request, {});
    return report;
}

} // namespace kfactor
