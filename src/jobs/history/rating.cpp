#include "jobs/history/rating.hpp"

#include "jobs/calculate.hpp"
#include "jobs/history/following.hpp"
#include "jobs/history/outlook.hpp"
#include "jobs/history/replay.hpp"
#include "jobs/history/trend.hpp"
#include "jobs/norm/norms.hpp"
#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "pool/roster.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace {

/// What the list's files say of the player, without the games.
PlayerRecord facts_of(const RatingList& list) {
    const Subject& subject = *list.subject;
    PlayerRecord record = subject.sources[list.games.front().source].facts;
    record.name = list.name;
    record.profile = subject.profile;
    record.origin.findings = {};
    for (const Source& source : subject.sources) {
        if (!record.player.birth_year && !subject.name.empty()) {
            record.player.birth_year = source.facts.player.birth_year;
        }
    }
    if (subject.sources.size() > 1) {
        record.published_change.reset();
        record.origin.title.clear();
    }
    return record;
}

/// The request with the player's row of the table beneath it.
Request with_listing(const RatingList& list, const Told& told) {
    Request request = told.request;
    if (!list.subject->listed || list.ratings != RatingList::Ratings::rules) {
        return request;
    }
    const ListedPlayer& listed = *list.subject->listed;
    Player row{.birth_year = listed.player.birth_year};
    const bool has_list = list.variant.empty() && list_at(listed, list.speed) != nullptr;
    if (told.takes_rating || has_list) {
        apply_listing(listed, list.speed, row);
        request.unrated |= !row.rating && !request.player.rating && row.standard_rating;
    }
    // What the request gives comes first.
    apply_listing(
        {.player = request.player, .states_rating = request.player.rating || request.unrated},
        Speed::standard, row);
    row.past = request.player.past == PastResults::mixed ? listed.player.past : request.player.past;
    row.ceiling = request.player.ceiling;
    row.marked_provisional = request.player.marked_provisional;
    request.player = std::move(row);
    return request;
}

Result<void> require_start(const RatingList& list, const PlayerRecord& record, bool given) {
    if (given || record.unrated || std::ranges::any_of(record.games, [](const Game& game) {
            return game.shown.rating.has_value();
        })) {
        return {};
    }
    if (list.subject->listed) {
        return misuse("rating", "Neither file shows the rating at the start.",
                      fmt::format("In the table of players, give it under \"{}\", or 0 for none.",
                                  list.speed == Speed::rapid || list.speed == Speed::blitz
                                      ? to_string(list.speed)
                                      : "rating"));
    }
    return misuse("rating", "The file does not show the player's rating.",
                  "Give the one at the start with " KFACTOR_OPTION(
                      "rating") ", as a number or as \"unrated\".");
}

void compare_with_page(HistoryReport& report, std::optional<double> published) {
    if (published && report.change && std::abs(*report.change - *published) > 0.0501) {
        report.notes.warn(fmt::format(
            "The page shows a change of {}, and this is {}. The likely cause is another K.",
            show_change(*published), show_change(*report.change)));
    }
}

/// The total that the pages show for these games, if every one of them shows its change.
std::optional<double> published_in(const HistoryReport& report) {
    double total = 0;
    for (const GameRow& row : report.rows) {
        if (!row.game.shown.change) {
            return std::nullopt;
        }
        total += *row.game.shown.change;
    }
    return report.system->about().batches.monthly ? std::optional(total) : std::nullopt;
}

Result<HistoryReport> rate_by_rules(const RatingList& list, const Request& request, Setup setup,
                                    PlayerRecord& record) {
    Notes notes;
    for (const Pick& pick : list.games) {
        if (Game game = list.game(pick); is_shown(game.when.date, {.until = request.file.until})) {
            game.timing = list.speed_overruled ? Timing() : game.timing;
            record.games.push_back(std::move(game));
        }
    }
    const std::vector<Stated> stated =
        read_stated(list.subject->events, request, *setup.system, record.origin.findings);
    const Player player = merge_player(record, request);
    const bool given = player.rating || request.unrated;
    KFACTOR_CHECK(require_start(list, record, given));
    if (const auto undated = std::ranges::count_if(record.games, [](const Game& game) {
            return !game.when.date.known() && !game.event.period.known();
        })) {
        notes.warn(fmt::format("There is no date for {}. Each goes with the game before it or, if "
                               "no game has a date, on {}.",
                               count_of(undated, "game"), to_string(setup.context.date)));
    }

    const std::vector<Batch> batches = cut_into_batches(std::move(record.games), setup, stated);
    setup.context.date = batches.front().games.front().when.date;
    KFACTOR_CHECK(require_rules(*setup.system, setup.context.date));
    const Start start = given ? Start::as_given : Start::from_games;
    const std::optional<Date> since = request.file.since;
    HistoryReport report = replay(setup, player, start, batches, std::nullopt);
    // What matters of an unknown fact may show only later, or in a rating that the file gives.
    Player likely = player;
    likely.rating = report.before.rating;
    report.source.profile = record.profile;
    if (since) {
        add_trend(report);
        report.notes = {};
        add_titles(report, request, stated); // for which earlier games count too
        HistoryReport shown = replay(setup, player, start, batches, since);
        shown.titles = std::move(report.titles);
        shown.notes.append(report.notes);
        report = std::move(shown);
    }
    add_trend(report);
    Context last = setup.context;
    last.date = batches.back().games.back().when.date;
    add_otherwise(report, setup.system->suppositions(likely, last), [&](Player other) -> Rated {
        other.rating = player.rating;
        return replay(setup, std::move(other), start, batches, since);
    });
    report.notes.append(notes);
    compare_with_page(report, record.published_change && !since && !request.file.until
                                  ? record.published_change
                                  : published_in(report));
    if (!since) {
        add_titles(report, request, stated);
    }
    if (const Date list_day = batches.back().effective.date;
        setup.system->about().batches.monthly && request.today.known() &&
        list_day > request.file.until.value_or(request.today)) {
        report.caveat = "on the list of " + to_string(Date{list_day.year, list_day.month});
    }
    return report;
}

Result<HistoryReport> rate_as_shown(const RatingList& list, const Request& request,
                                    const Setup& setup) {
    HistoryReport report = follow(list, setup, request.player, request.file);
    add_trend(report);
    const Game first = list.game(list.games.front());
    if (request.player.rating && !request.file.since &&
        report.before.rating != request.player.rating) {
        report.notes.warn(
            "The file's own ratings are followed, so " KFACTOR_OPTION("rating") " is not used.");
    }
    report.context.date = first.when.date.known() ? first.when.date : report.context.date;
    return report;
}

void name_list(Pool& pool, const RatingList& list) {
    const Descriptor& about = list.system->about();
    const auto place = std::ranges::find(about.speeds, list.speed) - about.speeds.begin();
    std::string speed(std::cmp_less(place, about.display.list_names.size())
                          ? about.display.list_names[place]
                          : to_string(list.speed));
    if (list.speed == Speed::correspondence && about.reading.daily_variants) {
        speed = "daily";
    } else if (!list.variant.empty() || (about.speeds.empty() && list.speed == Speed::standard)) {
        speed.clear();
    }
    std::string_view title = pool.followed ? site_title_of(*list.system) : about.title;
    title = list.ratings == RatingList::Ratings::log ? "As logged" : title;
    pool.name = list.name;
    pool.title = trim(fmt::format("{} {}", trim(fmt::format("{} {}", title, speed)), list.variant));
}

} // namespace

Result<HistoryReport> rate_list(const RatingList& list, const Told& told) {
    Request request = with_listing(list, told);
    request.system = list.system;
    KFACTOR_TRY(Setup setup, set_up(request, {.own_options = {"speed"}, .job = "history"}));
    setup.context.speed = list.speed;
    setup.context.variant = list.variant;
    setup.context.from_history = true;
    PlayerRecord record = facts_of(list);
    KFACTOR_TRY(HistoryReport report, list.ratings == RatingList::Ratings::rules
                                          ? rate_by_rules(list, request, setup, record)
                                          : rate_as_shown(list, request, setup));
    name_list(report, list);
    report.source = source_of(record);
    report.until = request.file.until;
    add_outlook(report, request);
    return report;
}

HistoryReport results_of(const RatingList& list, const Request& request) {
    Rated rated;
    for (const Pick& pick : list.games) {
        if (Game game = list.game(pick); is_shown(game.when.date, request.file)) {
            rated.rows.push_back({std::move(game)});
        }
    }
    HistoryReport report{{totalled({list.system, {.speed = list.speed, .variant = list.variant}},
                                   std::move(rated))}};
    add_trend(report);
    name_list(report, list);
    return report;
}

} // namespace kfactor::detail
