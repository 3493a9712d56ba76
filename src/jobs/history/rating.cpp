#include "jobs/history/rating.hpp"

#include "jobs/calculate.hpp"
#include "jobs/history/early_lists.hpp"
#include "jobs/history/following.hpp"
#include "jobs/history/outlook.hpp"
#include "jobs/history/replay.hpp"
#include "jobs/history/trend.hpp"
#include "jobs/norm/norms.hpp"
#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/fide/first_rating.hpp"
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

Result<void> require_start(const RatingList& list, const PlayerRecord& record,
                           const Request& request, bool given) {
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
    if (request.listing.players.size() > 1) {
        return misuse("rating", "The file does not show the players' ratings.",
                      "Give those at the start in a table, with " KFACTOR_OPTION("players") ".");
    }
    return misuse("rating", "The file does not show the player's rating.",
                  "Give the one at the start with " KFACTOR_OPTION(
                      "rating") ", as a number or as \"unrated\".");
}

void compare_with_page(HistoryReport& report, std::optional<double> published) {
    if (published && report.change && std::abs(*report.change - *published) > 0.0501) {
        report.notes.warn(fmt::format(
            "The file shows a change of {}, and this is {}. The likely cause is another K.",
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

/// A month's change is not in force before its list, but its games count toward a first rating.
Player player_on(Date day, const HistoryReport& whole, const Setup& setup, const Player& player,
                 Start start, std::span<const Batch> batches) {
    const auto pending = std::ranges::find_if(batches, [&](const Batch& batch) {
        return setup.system->about().batches.monthly && batch.effective.date > day;
    });
    Player then = whole.after;
    if (pending != batches.end()) {
        then = pending == batches.begin()
                   ? whole.before
                   : outcome_of(setup, player, start, {batches.begin(), pending}).after;
    }
    for (const Batch& batch : std::span(pending, batches.end())) {
        fide::carry_games(then, batch.games, batch.effective.date);
    }
    fide::carry_games(then, {}, months_after(day, 1));
    Notes unused;
    setup.system->advance(then, {day}, setup.context, unused);
    return then;
}

std::vector<Game> games_to_rate(const RatingList& list, std::optional<Date> until) {
    std::vector<Game> games;
    games.reserve(list.games.size());
    for (const Pick& pick : list.games) {
        OwnGame own = list.own_game(pick);
        if (own.from_site && own.system != list.system) { // a what-if runs on from the first rating
            own.game.shown = {.rating = games.empty() ? own.game.shown.rating : std::nullopt};
        }
        own.game.timing = list.speed_overruled ? Timing() : own.game.timing;
        if (is_shown(own.game.when.date, {.until = until})) {
            games.push_back(std::move(own.game));
        }
    }
    return games;
}

void warn_of_undated(std::span<const Game> games, Date otherwise, Notes& notes) {
    if (const auto undated = std::ranges::count_if(games, [](const Game& game) {
            return !game.when.date.known() && !game.event.period.known();
        })) {
        notes.warn(fmt::format("There is no date for {}. Each goes with the game before it or, if "
                               "no game has a date, on {}.",
                               count_of(undated, "game"), to_string(otherwise)));
    }
}

Result<HistoryReport> rate_by_rules(const RatingList& list, const Request& request, Setup setup,
                                    PlayerRecord& record) {
    record.games = games_to_rate(list, request.file.until);
    const std::vector<Stated> stated =
        read_stated(list.subject->events, request, *setup.system, record.origin.findings);
    const Player player = merge_player(record, request);
    const bool given = player.rating || request.unrated;
    KFACTOR_CHECK(require_start(list, record, request, given));
    Notes notes;
    warn_of_undated(record.games, setup.context.date, notes);

    std::vector<Batch> batches = cut_into_batches(std::move(record.games), setup, stated);
    settle_lists(batches, setup, player, notes);
    setup.context.date = batches.front().games.front().when.date;
    KFACTOR_CHECK(require_rules(*setup.system, setup.context.date));
    const Start start = given ? Start::as_given : Start::from_games;
    const std::optional<Date> since = request.file.since;
    Context last = setup.context;
    last.date = batches.back().games.back().when.date;

    // Titles and the next event rest on all games, whichever are shown.
    HistoryReport report = replay(setup, player, start, batches, std::nullopt);
    add_trend(report);
    const Player next = player_on(request.file.until.value_or(std::max(request.today, last.date)),
                                  report, setup, player, start, batches);
    std::vector<TitleProgress> titles = titles_in(report, request, record.profile, stated, notes);
    // What matters of an unknown fact may show only later, or in a rating that the file gives.
    Player likely = player;
    likely.rating = report.before.rating;
    if (since) {
        report = replay(setup, player, start, batches, since);
        add_trend(report);
    }
    report.next = next;
    report.titles = std::move(titles);
    report.notes.append(notes);
    add_otherwise(report, setup.system->suppositions(likely, last), [&](Player other) -> Rated {
        other.rating = player.rating;
        return outcome_of(setup, std::move(other), start, batches, since);
    });
    compare_with_page(report, record.published_change && !since && !request.file.until
                                  ? record.published_change
                                  : published_in(report));
    if (const Date list_day = batches.back().effective.date;
        setup.system->about().batches.monthly && request.today.known() &&
        list_day > request.file.until.value_or(request.today)) {
        report.caveat = "toward the list of " + to_string(Date{list_day.year, list_day.month});
    }
    return report;
}

Result<HistoryReport> rate_as_shown(const RatingList& list, const Request& request,
                                    const Setup& setup) {
    HistoryReport report = follow(list, setup, request.player, request.file);
    add_trend(report);
    report.next = {.rating = report.after.rating};
    const Game first = list.game(list.games.front());
    if (request.player.rating && !request.file.since &&
        report.before.rating != request.player.rating) {
        report.notes.warn(
            "The file's own ratings are followed, so " KFACTOR_OPTION("rating") " is not used.");
    }
    report.context.date = first.when.date.known() ? first.when.date : report.context.date;
    return report;
}

void name_list(HistoryList& pool, const RatingList& list) {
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

Result<HistoryReport> rate_list(const RatingList& list, Request request) {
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
