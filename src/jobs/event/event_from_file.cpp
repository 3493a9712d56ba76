#include "jobs/event/event_report.hpp"
#include "jobs/logged_events.hpp"
#include "jobs/norm/norms.hpp"
#include "jobs/reading.hpp"
#include "jobs/speeds.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/choosing.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

/// Keeps the games of one system: the one asked for, or else that of most games. The record's
/// origin then names it. A log of a single system may be rated under any other.
Result<void> keep_one_system(PlayerRecord& record, const Request& request, std::string_view file) {
    KFACTOR_TRY(const auto named, systems_of(record, file));
    if (record.games.empty() || named.front() == nullptr) {
        return {};
    }
    const auto system_of = [&](const Game& game) { return named[game.event.logged]; };
    std::vector<std::pair<std::size_t, const System*>> sizes;
    for (const System* system : systems()) {
        if (const auto games = std::ranges::count(record.games, system, system_of); games > 0) {
            sizes.emplace_back(games, system);
        }
    }
    std::ranges::stable_sort(sizes, std::greater(), [](const auto& size) { return size.first; });
    const System* chosen =
        sizes.size() > 1 && request.system != nullptr ? request.system : sizes.front().second;
    std::vector<std::string> names;
    std::vector<Offer> offers;
    for (const auto& [games, system] : sizes) {
        const Descriptor& about = system->about();
        names.push_back(fmt::format("{} ({})", about.title, games));
        if (system != chosen) {
            offers.push_back(
                {fmt::format("Show {}", about.title), "system", std::string(about.name)});
        }
    }
    if (offers.size() == sizes.size()) {
        return misuse("system",
                      fmt::format("The log has no games under {}.", chosen->about().title),
                      fmt::format("It has {}.", listed(names, "and")));
    }
    if (!offers.empty()) {
        record.origin.notes.warn_and_offer(
            fmt::format(
                "The log has games under several systems: {}. This follows {}; " KFACTOR_OPTION(
                    "system") " picks another.",
                listed(names, "and"), chosen->about().title),
            std::move(offers));
    } else if (request.system != nullptr && request.system != chosen) {
        record.origin.notes.warn(
            fmt::format("The log's events are under {}, and are rated here as if under {}.",
                        chosen->about().title, request.system->about().title));
    }
    record.origin.system = chosen->about().name;
    record.origin.findings.leave_out(
        "other system",
        std::erase_if(record.games, [&](const Game& game) { return system_of(game) != chosen; }));
    return {};
}

/// Keeps the games of the event that the request names, and takes the event's facts from them.
Result<void> settle_event(PlayerRecord& record, const Request& request, std::string_view file) {
    std::vector<std::string> events;
    std::set<std::pair<std::string, int>> seen;
    for (const Game& game : record.games) {
        if (seen.emplace(game.event.name, game.event.number).second) {
            events.push_back(game.event.name);
        }
    }
    if (!request.file.event.empty()) {
        KFACTOR_TRY(const std::size_t chosen,
                    choose_name(events, request.file.event, "event", "event"));
        record.origin.findings.leave_out("other event",
                                         std::erase_if(record.games, [&](const Game& game) {
                                             return game.event.name != events[chosen];
                                         }));
        record.published_change = events.size() == 1 ? record.published_change : std::nullopt;
    } else if (record.pages.size() > 1) {
        return misuse("event", "The file holds several pages, which need not be one player's.",
                      "Pick an event with " KFACTOR_OPTION("event") ", or use history.");
    } else if (events.size() > 1) {
        record.origin.notes.warn_and_offer(
            fmt::format("The file holds {} events, which are rated together: "
                        "{}. Pick one with " KFACTOR_OPTION("event") ", or use history.",
                        events.size(), some_names(events)),
            offers_of("event", events));
    }

    KFACTOR_CHECK(keep_one_system(record, request, file));
    Origin& origin = record.origin;
    keep_one_speed(record.games, origin,
                   request.system != nullptr
                       ? *request.system
                       : *find_system(origin.system.empty() ? "fide" : origin.system),
                   request.speed);

    // One month's change goes onto the latest list. Games over several start from the first.
    const Date period = record.games.front().event.period;
    const bool one_month =
        period.known() && std::ranges::all_of(record.games, [&](const Game& game) {
            return game.event.period == period;
        });
    const Game& base = one_month ? *std::ranges::max_element(record.games, {}, &Game::when)
                                 : *std::ranges::min_element(record.games, {}, &Game::when);
    origin.title = events.size() > 1 && request.file.event.empty() ? "" : base.event.name;
    origin.start = origin.start.known() ? origin.start : record.games.front().when.date;
    origin.timing = origin.timing.known() ? origin.timing : base.timing;
    record.player.rating = record.player.rating ? record.player.rating : base.shown.rating;
    record.player.k = record.player.k ? record.player.k : base.shown.k;
    for (Game& game : record.games) {
        game.shown.rating =
            request.player.rating || request.unrated ? std::nullopt : game.shown.rating;
        game.event.start = request.date ? Date() : game.event.start;
    }
    return {};
}

/// A player's own log may name the event's system and settings.
void take_logged_settings(PlayerRecord& record, Request& request) {
    const std::size_t event = record.games.front().event.logged;
    if (event == 0) {
        return;
    }
    if (request.system == nullptr) {
        request.system = find_system(record.origin.system.empty() ? "fide" : record.origin.system);
    }
    const Stated stated =
        read_stated(record.events, request, *request.system, record.origin.findings)[event - 1];
    stated.apply_to(request.player);
    request.tuning = stated.tuning;
    request.event.sequential = stated.sequential;
    request.norm = stated.norm;
}

/// The pages round their total to a tenth.
bool agrees(std::optional<double> change, double published) {
    return change && std::abs(*change - published) < 0.0501;
}

struct Cause {
    std::string text;
    std::vector<Offer> offers;
};

Cause likely_cause(const EventReport& report, const Request& request, double published) {
    Player player = request.player;
    std::vector<Game> games = request.games;
    for (Game& game : games) {
        game.shown.k.reset();
    }
    for (const double k : {10, 20, 40}) {
        player.k = k;
        if (report.system->uses("k") &&
            agrees(report.system->rate(player, games, report.context).change, published)) {
            return {
                fmt::format(
                    "K {0} gives the page's figure; if that is the player's K, set " KFACTOR_OPTION(
                        "k") " {0}.",
                    k),
                {{"Use K " + show_number(k), "k", show_number(k)}}};
        }
    }
    if (report.comparison && agrees(report.comparison->change, published)) {
        const Descriptor& other = report.comparison->system->about();
        return {fmt::format("The page follows {}.", other.title),
                {{fmt::format("Switch to {}", other.title), "system", std::string(other.name)}}};
    }
    return {"The likely causes are another K, other ratings than those shown, or the rules of "
            "another date."};
}

Result<EventReport> rate_record(PlayerRecord record, const Request& asked, std::string_view file) {
    Notes notes;
    if (record.games.empty()) {
        KFACTOR_CHECK(report_problems(record.origin.findings, file, asked, notes, record.name));
        return std::unexpected(nothing_to_rate(record.origin.findings, file));
    }
    KFACTOR_CHECK(settle_event(record, asked, file));
    Request request = asked;
    request.player = merge_player(record, asked);
    take_logged_settings(record, request);
    KFACTOR_CHECK(report_problems(record.origin.findings, file, asked, notes, record.name));
    request.games = std::move(record.games);
    if (!request.player.rating && !request.unrated && !record.unrated) {
        return misuse("rating", "The file does not show the player's rating.",
                      "Give it as a number, or as \"unrated\".");
    }
    KFACTOR_TRY(Setup setup,
                set_up(request, {"fide", record.origin.start, record.origin.timing, {}, "event"}));
    const Game& last = request.games.back();
    if (!setup.context.period.known() && !request.date &&
        (last.event.period.known() || last.event.end.known())) {
        setup.context.period = setup.system->period_of(last, setup.context);
    }
    KFACTOR_TRY(EventReport report, report_event(setup, request));

    notes.append(record.origin.notes);
    if (const auto published = record.published_change;
        published && report.change && !agrees(report.change, *published)) {

        const Cause cause = likely_cause(report, request, *published);
        notes.warn_and_offer(fmt::format("The page shows a change of {}, and this is {}. {}",
                                         show_change(*published), show_change(*report.change),
                                         cause.text),
                             cause.offers);
    } else if (published && report.change) {
        report.otherwise.clear(); // the page bears out what was assumed
        notes.add(
            fmt::format("This agrees with the change on the page, {}.", show_change(*published)));
    }
    report.notes.append(notes);
    note_circumstances(setup, asked, record.origin, report.notes);
    report.source = source_of(record);
    report.source->last_day = last.event.end;
    report.source->period = last.event.period;
    report.source->rounds = record.origin.rounds;
    mention_norms(report, request, record.profile);
    return report;
}

} // namespace

Result<EventReport> rate_event(const Request& request, const Document& document) {
    if (!request.games.empty()) {
        return misuse("opponents", "The games come from the file.",
                      "Leave out " KFACTOR_OPTION("opponents") " and " KFACTOR_OPTION(
                          "results") ", or the file.");
    }
    return rate_every_reading(
        request, [&](const ReadOptions& options) { return record_in(document, request, options); },
        [&](PlayerRecord record) { return rate_record(std::move(record), request, document.name); },
        [](const EventReport& one, const EventReport& other) {
            return one.after.rating == other.after.rating && one.change == other.change;
        });
}

} // namespace kfactor
