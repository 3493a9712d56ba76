#include "jobs/setup.hpp"

#include "jobs/options/option_table.hpp"
#include "kfactor/jobs/options.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {
namespace {

bool has_speed(const System& system, std::optional<Speed> speed) {
    return speed && std::ranges::find(system.about().speeds, *speed) != system.about().speeds.end();
}

Result<void> require_job(const System& system, std::string_view job) {
    if (system.serves(job)) {
        return {};
    }
    std::vector<std::string> jobs;
    for (const char* other : {"game", "event", "history", "tournament", "ladder"}) {
        if (system.serves(other)) {
            jobs.emplace_back(other);
        }
    }
    const Descriptor& about = system.about();
    const std::string message = about.jobs.reason.empty()
                                    ? fmt::format("The system {} is not for {}.", about.name, job)
                                    : std::string(about.jobs.reason);
    return misuse("system", message,
                  fmt::format("Use {}, or choose another system.", listed(jobs, "or")));
}

Result<void> check_options(const Request& request, const Defaults& defaults, const System& system) {
    for (const std::string& option : request.given) {
        if (!depends_on_system(option) || system.uses(option) ||
            std::ranges::find(defaults.own_options, option) != defaults.own_options.end()) {
            continue;
        }
        std::vector<std::string> users;
        for (const System* other : systems()) {
            if (other->uses(option)) {
                users.emplace_back(other->about().name);
            }
        }
        return misuse(
            option,
            fmt::format("The system {} does not use {}.", system.about().name, marked(option)),
            fmt::format("Leave it out, or choose " KFACTOR_OPTION("system") " {}.",
                        listed(users, "or")));
    }
    if (request.speed && !system.about().speeds.empty() && !has_speed(system, request.speed)) {
        std::vector<std::string> names;
        for (const Speed speed : system.about().speeds) {
            names.emplace_back(to_string(speed));
        }
        return misuse(
            "speed",
            fmt::format("{} has no {} rating.", system.about().title, to_string(*request.speed)),
            fmt::format("Give " KFACTOR_OPTION("speed") " {}.", listed(names, "or")));
    }
    return {};
}

Result<void> check_player(const Request& request, Date date) {
    const Player& player = request.player;
    if (player.floor && player.ceiling && *player.floor > *player.ceiling) {
        return misuse("floor",
                      fmt::format("The floor of {} is above the ceiling of {}.",
                                  show_number(*player.floor), show_number(*player.ceiling)),
                      "Swap them, or leave one out.");
    }
    if (player.birth_year && *player.birth_year > date.year) {
        return misuse("birth-year",
                      fmt::format("The year of birth, {}, is after the games of {}.",
                                  *player.birth_year, date.year),
                      "Correct " KFACTOR_OPTION("birth-year") " or " KFACTOR_OPTION("date") ".");
    }
    return {};
}

Result<void> settle_list(const Request& request, const System& system, Context& context) {
    if (request.event.last_day && *request.event.last_day < context.date) {
        return misuse("last-day",
                      fmt::format("The last day is before the first, {}.", to_string(context.date)),
                      "Correct it, or give the first with " KFACTOR_OPTION("date") ".");
    }
    if (request.event.period && months_after(*request.event.period, 0) <= context.date) {
        return misuse(
            "period",
            fmt::format("That list is not after the first day, {}.", to_string(context.date)),
            "Correct it, or give the first day with " KFACTOR_OPTION("date") ".");
    }
    if (request.event.period) {
        context.period = months_after(*request.event.period, 0);
    } else if (request.event.last_day) {
        context.period = system.period_of({.event = {.end = *request.event.last_day}}, context);
    }
    return {};
}

} // namespace

Result<Setup> set_up(const Request& request, const Defaults& defaults) {
    KFACTOR_CHECK(check_ranges(request));
    const System* system =
        request.system != nullptr ? request.system : find_system(defaults.system);
    Context context{
        .date = request.date.value_or(defaults.date.known() ? defaults.date : request.today),
        .tuning = request.tuning};
    if (!context.date.known()) {
        return misuse("date", "The request has no date.", "Set its date, or today's.");
    }
    KFACTOR_CHECK(require_job(*system, defaults.job));
    KFACTOR_CHECK(require_rules(*system, context.date));
    KFACTOR_CHECK(check_options(request, defaults, *system));
    KFACTOR_CHECK(check_player(request, context.date));
    const std::vector<Speed>& speeds = system->about().speeds;
    context.speed = speeds.empty() ? Speed::standard : speeds.front();
    if (request.speed || defaults.timing.known()) {
        context.speed = request.speed ? *request.speed : system->speed_of(defaults.timing);
    }
    system->adapt(context, defaults.timing);
    KFACTOR_CHECK(settle_list(request, *system, context));
    return Setup{system, context};
}

Result<void> require_rules(const System& system, Date day) {
    const Descriptor& about = system.about();
    if (day < about.since.day) {
        return misuse("date",
                      fmt::format("{} is rated from {} on, and these games are of {}. {}",
                                  about.title, to_string(about.since.day), to_string(day),
                                  about.since.reason),
                      "Check the date, or leave out the earlier games.");
    }
    return {};
}

Result<void> require_rating(const Request& request) {
    if (!request.player.rating && !request.unrated) {
        return misuse("rating", "Your rating is missing.",
                      "Give it as a number, or as \"unrated\".");
    }
    return {};
}

} // namespace kfactor::detail
