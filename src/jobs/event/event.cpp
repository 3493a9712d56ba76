#include "kfactor/jobs/event.hpp"

#include "jobs/calculate.hpp"
#include "jobs/event/event_report.hpp"
#include "jobs/event/plan.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor {

using namespace detail;

namespace {

std::optional<Comparison> compare(const Calculation& ours, const Request& request) {
    const System* other = find_system(ours.system->about().compare_with);
    if (other == nullptr || ours.totals.counted == 0) {
        return std::nullopt;
    }
    const auto too_low = [&](std::optional<double> rating) {
        return rating && *rating < other->about().lowest_listed;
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
    const bool ours_departs = !ours.system->about().departure.empty();
    const std::vector<std::string>& rules = ours_departs ? ours.rules : theirs.rules;
    std::string reason((ours_departs ? ours.system : other)->about().departure);
    reason += rules.empty() ? "" : ", and here applies " + listed(rules, "and");
    reason += request.sequential ? ", and keeps the rating fixed through an event." : ".";
    return Comparison{other, theirs.change, theirs.after.rating,
                      theirs.change ? reason : "The textbook formula gives no first rating."};
}

} // namespace

Result<EventReport> detail::report_event(const Setup& setup, const Request& request) {
    const Pace pace = pace_of(*setup.system, request.sequential);
    EventReport report{calculate(setup, request.player, request.games, pace)};
    report.comparison = compare(report, request);
    if (request.last_day || request.period) {
        const Date list = setup.context.period;
        report.notes.add(fmt::format("The event counts for the list of {}.",
                                     to_string(Date{list.year, list.month})));
    }
    KFACTOR_CHECK(add_plan(report, request, pace));
    return report;
}

Result<EventReport> rate_event(const Request& request) {
    KFACTOR_CHECK(require_rating(request));
    if (request.games.empty()) {
        return misuse("opponents", "There are no games.",
                      "List the opponents' ratings with " KFACTOR_OPTION("opponents") ".");
    }
    if (!request.event_name.empty() || request.date_order || request.strict) {
        return misuse("",
                      KFACTOR_OPTION("event") ", " KFACTOR_OPTION(
                          "date-order") " and " KFACTOR_OPTION("strict") " are for a file.",
                      "Leave them out, or name one with " KFACTOR_OPTION("from") ".");
    }
    KFACTOR_TRY(const Setup setup, set_up(request, {.system = "elo"}));
    return report_event(setup, request);
}

} // namespace kfactor
