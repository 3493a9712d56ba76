#include "jobs/ladder/settings.hpp"

#include "jobs/ladder/results.hpp"
#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "pool/sides.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace kfactor::detail {
namespace {

/// For a request that a program filled in, which names no options as given.
Result<void> check_system_takes(const Request& request, const System& system) {
    for (const auto& [option, is_set] : {std::pair{"home", request.tuning.home != 0},
                                         {"margin", request.tuning.margin.has_value()},
                                         {"regress", request.ladder.regress.has_value()},
                                         {"teams", request.ladder.teams},
                                         {"split", request.ladder.split}}) {
        if (is_set && !system.uses(option)) {
            return misuse(
                option,
                fmt::format("The system {} does not use {}.", system.about().name, marked(option)),
                "Leave it out.");
        }
    }
    return {};
}

/// One like "Ann & Bob", where Ann and Bob play too; or null.
const Person* pair_of_players(const Directory& directory) {
    std::unordered_set<std::string_view> names;
    for (const Person& person : directory) {
        names.insert(person.name);
    }
    const auto found = std::ranges::find_if(directory, [&](const Person& person) {
        const std::string_view name = person.name;
        const std::size_t mark = name.find_first_of(partner_marks);
        return mark != std::string_view::npos && names.contains(trim(name.substr(0, mark))) &&
               names.contains(trim(name.substr(mark + 1)));
    });
    return found == directory.end() ? nullptr : &*found;
}

/// A mistyped year puts a game last, and in every week to come.
void doubt_last_day(const RatedPool& rated, Notes& notes) {
    const Date today = rated.request.today;
    Date last;
    for (const Replay::Member& member : rated.replay.members()) {
        last = std::max(last, member.last_game);
    }
    if (today.known() && last > Date{today.year + 1, today.month, today.day}) {
        notes.warn(fmt::format("A game with a result is dated {}, over a year from now.",
                               to_string(last)));
    }
}

void suggest_teams(const RatedPool& rated, Notes& notes) {
    const Directory& directory = rated.pool.directory;
    const auto has_mark = [](const Person& person) {
        return person.name.find_first_of(partner_marks) != std::string::npos;
    };
    const auto marked_names = static_cast<std::size_t>(std::ranges::count_if(directory, has_mark));
    if (rated.request.ladder.teams || marked_names == 0) {
        return;
    }
    const bool most = 2 * marked_names > directory.size();
    const Person* example =
        most ? &*std::ranges::find_if(directory, has_mark) : pair_of_players(directory);
    if (example == nullptr) {
        return;
    }
    const bool can = rated.replay.system().about().teams != Descriptor::Teams::none;
    std::vector<Offer> offers{
        {can ? "Rate the partners" : "Rate the partners with Elo", "teams", "on"}};
    if (!can) {
        offers.push_back({offers.front().label, "system", "elo"});
    }
    notes.warn_and_offer(fmt::format("{} names are like {}, and each is rated as one player. To "
                                     "rate the partners, give " KFACTOR_OPTION("teams") "{}.",
                                     most ? "Most" : "Some", quote(example->name),
                                     can ? "" : " with a system for teams"),
                         std::move(offers));
}

void warn_of_missing_grades(const RatedPool& rated, Notes& notes) {
    std::vector<std::string> names;
    for (PlayerNumber number = 0; number < rated.replay.members().size(); ++number) {
        if (rated.replay.members()[number].by_default) {
            names.push_back(listed_name(rated.pool.directory[number]));
        }
    }
    if (!names.empty()) {
        notes.warn(
            fmt::format("Without a grade, these start at {}: {}. Give grades with " KFACTOR_OPTION(
                            "players") ", or one for all with " KFACTOR_OPTION("start") ".",
                        usual_start, some_names(names)));
    }
}

void explain_games(const RatedPool& rated, Notes& notes) {
    const PlayerPool& pool = rated.pool;
    const Descriptor& about = rated.replay.system().about();
    if (!about.display.pool_note.empty()) {
        notes.add(std::string(about.display.pool_note));
    }
    if (pool.has_groups && about.teams != Descriptor::Teams::sum) {
        notes.add("No body lays down Elo for teams. By convention a side has its players' mean "
                  "rating, and each two of n sides play one game at K / (n − 1).");
    }
    if (!pool.self_players.empty()) {
        std::vector<std::string> names;
        names.reserve(pool.self_players.size());
        for (const PlayerNumber number : pool.self_players) {
            names.push_back(listed_name(pool.directory[number]));
        }
        notes.add(
            fmt::format("On both sides of a game, which is left out: {}.", some_names(names)));
    }
    if (about.scale.grades) {
        warn_of_missing_grades(rated, notes);
    }
    suggest_teams(rated, notes);
    doubt_last_day(rated, notes);
}

Result<void> check_ladder_options(const Request& request, const System& system) {
    if (request.ladder.tune && !system.uses("k")) {
        return misuse("tune", fmt::format("{} has no K to tune.", system.about().title),
                      "Leave out " KFACTOR_OPTION("tune") ".");
    }
    if (request.file.since && request.file.until && *request.file.since > *request.file.until) {
        return misuse("since", KFACTOR_OPTION("since") " lies after " KFACTOR_OPTION("until") ".",
                      "Swap them.");
    }
    if (request.ladder.changes_since && request.ladder.file_order) {
        return misuse("changes-since", "Changes since a day need the games in the order of time.",
                      "Leave out " KFACTOR_OPTION("order") ".");
    }
    if (request.fit.fit_home) {
        return offering(misuse("home", "Only fit estimates the advantage with the ratings.",
                               "Give a number; " KFACTOR_OPTION("tune") " finds a good one."),
                        {{"Switch to the fit", "command", "fit"}});
    }
    if (request.ladder.regress_to && !request.ladder.regress) {
        return misuse("regress-to", "It is not said how far a new season moves a rating.",
                      "Give that with " KFACTOR_OPTION("regress") ", such as 1/3.");
    }
    if (request.ladder.present.size() < 2 &&
        (request.ladder.split || !request.ladder.present.empty())) {
        return misuse("present", "A game needs two players or more.",
                      "Name those who are here with " KFACTOR_OPTION("present") ": Ann, Bob, Cy.");
    }
    if (request.ladder.split && request.ladder.present.size() > 2 * most_in_a_side) {
        return misuse("present", fmt::format("A side has at most {} players.", most_in_a_side),
                      "Name fewer.");
    }
    return check_system_takes(request, system);
}

} // namespace

Result<Setup> set_up_ladder(const Request& request) {
    KFACTOR_TRY(Setup setup,
                set_up(request, {.system = "elo", .own_options = {"speed"}, .job = "ladder"}));
    KFACTOR_CHECK(check_ladder_options(request, *setup.system));
    return setup;
}

ReplayRules rules_for(const Request& request, Setup setup) {
    setup.context.private_pool = true;
    const Date until = request.file.until.value_or(Date());
    const bool has_k = setup.system->uses("k");
    return {.setup = std::move(setup),
            .fixed_edition = request.date.has_value(),
            .everybody = request.player,
            .start = request.ladder.start,
            .k = has_k ? std::optional(request.player.k.value_or(20)) : std::nullopt,
            .new_k = request.ladder.new_k,
            .new_games = request.ladder.new_games,
            .regress = request.ladder.regress.value_or(0),
            .regress_to =
                request.ladder.regress_to.value_or(request.ladder.start.value_or(usual_start)),
            .until = request.today.known() ? std::min(until, request.today) : until};
}

Result<void> check_settings(const RatedPool& rated, std::size_t played, bool has_saved_list,
                            Notes& notes) {
    const Request& request = rated.request;
    const PlayerPool& pool = rated.pool;
    if (const auto& game = rated.replay.out_of_range()) {
        return misuse("margin",
                      fmt::format("The ratings of {} and {} lie so far apart that the formula has "
                                  "no value for an upset.",
                                  quote(listed_name(pool.directory[game->white])),
                                  quote(listed_name(pool.directory[game->black]))),
                      "Check the starting ratings and K.");
    }
    if (played == 0 && request.ladder.tune) {
        return misuse("tune", "There is no game to tune on.",
                      "Leave out " KFACTOR_OPTION("tune") ".");
    }
    if (played > 0 && request.ladder.regress && !pool.has_seasons &&
        rated.replay.seasons().empty()) {
        return misuse("regress", "No game names its season.",
                      "Fill in a column headed \"season\".");
    }
    if (played > 0 && request.tuning.home != 0 && !pool.has_hosts) {
        notes.warn("No game says who was at home, so " KFACTOR_OPTION(
            "home") " changes no rating; head the columns home and away.");
    }
    if (request.file.since && !request.ladder.changes_since && !has_saved_list) {
        const std::string day = to_string(*request.file.since);
        notes.warn_and_offer(
            fmt::format("The earlier games are left out, so everybody starts afresh on {}. To keep "
                        "the ratings and see what has changed, give " KFACTOR_OPTION(
                            "changes-since") " in place of " KFACTOR_OPTION("since") ".",
                        day),
            {{"Keep the ratings", "changes-since", day}, {"Keep the ratings", "since", ""}});
    }
    return {};
}

void add_settings(LadderReport& report, const RatedPool& rated) {
    const Request& request = rated.request;
    const PlayerPool& pool = rated.pool;
    report.heading = request.listing.heading;
    report.settings = report.system->settings(report.context);
    if (pool.with_own_k > 0) {
        report.settings.insert(
            report.settings.begin(),
            fmt::format("the file's own K in {}", count_of(pool.with_own_k, "game")));
    }
    if (request.ladder.regress) {
        report.settings.push_back(fmt::format("{}% back to {} each season",
                                              show_number(100 * *request.ladder.regress, 1),
                                              show_number(rated.rules.regress_to)));
    }
    for (const auto& [heading, value] : request.file.where) {
        report.settings.push_back(fmt::format("{} is {}", heading, value));
    }
    explain_games(rated, report.notes);
}

} // namespace kfactor::detail
