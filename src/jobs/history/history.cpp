#include "kfactor/jobs/history.hpp"

#include "jobs/calculate.hpp"
#include "jobs/history/ratings_after.hpp"
#include "jobs/history/replay.hpp"
#include "jobs/logged_events.hpp"
#include "jobs/norm/norms.hpp"
#include "jobs/reading.hpp"
#include "jobs/speeds.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "pool/admission.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <map>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

std::string pool_name(const Pool& pool) {
    return pool.variant.empty() ? std::string(to_string(pool.speed)) : pool.variant;
}

/// Keeps the games of one pool: the one asked for, or else the largest.
Result<std::vector<Pool>> keep_one_pool(PlayerRecord& record, const Request& request,
                                        Setup& setup) {
    const System& system = *setup.system;
    const bool speeds_apart = !system.about().speeds.empty() || request.speed;
    // Where some games name their speed, the rest are of the usual one, whichever is asked for.
    const bool some_known =
        std::ranges::any_of(record.games, [](const Game& game) { return game.timing.known(); });
    const Speed usual =
        system.about().speeds.empty() ? Speed::standard : system.about().speeds.front();
    const Speed otherwise = some_known && speeds_apart ? usual : setup.context.speed;
    const auto pool_of = [&](const Game& game) {
        const bool by_speed = speeds_apart && game.timing.known() && game.variant.empty();
        return std::pair(game.variant, by_speed
                                           ? speed_under(system, game.timing, record.origin.system)
                                           : otherwise);
    };
    std::map<std::pair<std::string, Speed>, int> sizes;
    for (const Game& game : record.games) {
        sizes[pool_of(game)] += game.status == Status::played ? 1 : 0;
    }
    std::vector<Pool> pools;
    std::ranges::transform(sizes, std::back_inserter(pools), [](const auto& size) {
        return Pool{size.first.second, size.first.first, size.second};
    });
    std::ranges::stable_sort(pools, std::greater(), &Pool::played);
    std::vector<std::string> names;
    std::ranges::transform(pools, std::back_inserter(names), [](const Pool& pool) {
        return fmt::format("{} ({})", pool_name(pool), pool.played);
    });

    const auto chosen = std::ranges::find_if(pools, [&](const Pool& pool) {
        return (!request.speed && request.file.variant.empty()) ||
               (pool.variant == request.file.variant &&
                (!pool.variant.empty() || pool.speed == request.speed));
    });
    if (chosen == pools.end() && pools.size() == 1 && pools[0].variant == request.file.variant &&
        record.origin.system.empty()) {
        forget_time_controls(record.games);
        record.origin.notes.warn(fmt::format("The games look like {}, and are rated as {}.",
                                             pool_name(pools[0]), to_string(setup.context.speed)));
        return pools;
    }
    if (chosen == pools.end()) {
        return misuse(request.file.variant.empty() ? "speed" : "variant",
                      "The file has no such games.",
                      fmt::format("It has {}.", listed(names, "and")));
    }
    if (pools.size() > 1) {
        std::vector<Offer> offers;
        for (const Pool& pool : pools) {
            if (&pool != &*chosen && request.file.variant.empty()) {
                offers.push_back({"Show " + pool_name(pool),
                                  pool.variant.empty() ? "speed" : "variant", pool_name(pool)});
            }
        }
        record.origin.notes.warn_and_offer(
            fmt::format("The file has games for several ratings: {}. This "
                        "follows {}; " KFACTOR_OPTION("speed") " or " KFACTOR_OPTION(
                            "variant") " picks another.",
                        listed(names, "and"), pool_name(*chosen)),
            std::move(offers));
    }
    record.origin.findings.leave_out(
        "other speed or variant", std::erase_if(record.games, [&](const Game& game) {
            return pool_of(game) != std::pair(chosen->variant, chosen->speed);
        }));
    setup.context.speed = chosen->speed;
    setup.context.variant = chosen->variant;
    return pools;
}

/// Compares game by game with the changes that a site displayed.
void count_agreement(HistoryReport& report) {
    const System& system = *report.system;
    int published = 0;
    int equal = 0;
    for (const GameRow& row : report.rows) {
        if (system.about().batches.game_by_game && row.game.shown.change && row.rating &&
            row.new_rating) {
            ++published;
            equal += system.published(*row.new_rating) - system.published(*row.rating) ==
                             *row.game.shown.change
                         ? 1
                         : 0;
        }
    }
    if (published > 0) {
        report.notes.add(fmt::format("The change equals the published one in {} of {}.", equal,
                                     count_of(published, "game")));
    }
}

Result<HistoryReport> follow(PlayerRecord record, const Request& request, std::string_view file) {
    Origin& origin = record.origin;
    KFACTOR_CHECK(keep_one_system(record, request, file));
    KFACTOR_TRY(Setup setup,
                set_up(request, {.system = origin.system.empty() ? "fide" : origin.system,
                                 .own_options = {"speed"},
                                 .job = "history"}));
    const std::vector<Stated> stated = read_stated(record, request, *setup.system);
    KFACTOR_CHECK(report_problems(origin.findings, file, request, origin.notes, record.name));
    if (record.games.empty()) {
        return std::unexpected(nothing_to_rate(origin.findings, file));
    }
    KFACTOR_TRY(std::vector<Pool> pools, keep_one_pool(record, request, setup));
    setup.context.from_history = true;
    if (record.ratings_after) {
        rebuild_ratings_before(record.games, setup);
        origin.notes.add("The export shows the ratings after each game; those before it are worked "
                         "out from them.");
    }
    Player player = merge_player(record, request);
    const bool given = player.rating || request.unrated;
    if (!given && !record.unrated && std::ranges::none_of(record.games, [](const Game& game) {
            return game.shown.rating.has_value();
        })) {
        return misuse("rating", "The file does not show the player's rating.",
                      "Give the one at the start with " KFACTOR_OPTION(
                          "rating") ", as a number or as \"unrated\".");
    }
    if (const auto undated = std::ranges::count_if(record.games, [](const Game& game) {
            return !game.when.date.known() && !game.event.period.known();
        })) {
        origin.notes.warn(fmt::format("There is no date for {}. Each goes with the game before it "
                                      "or, if no game has a date, on {}.",
                                      count_of(undated, "game"), to_string(setup.context.date)));
    }

    const std::vector<Batch> batches = cut_into_batches(std::move(record.games), setup, stated);

    setup.context.date = batches.front().games.front().when.date;
    KFACTOR_CHECK(require_rules(*setup.system, setup.context.date));
    const Start start = given ? Start::as_given : Start::from_games;
    HistoryReport report = replay(setup, player, start, batches);

    // What matters of an unknown fact may show only later, or in a rating that the file gives.
    Player likely = player;
    likely.rating = report.before.rating;
    Context last = setup.context;
    last.date = batches.back().games.back().when.date;
    add_otherwise(report, setup.system->suppositions(likely, last), [&](Player other) -> Rated {
        other.rating = player.rating;
        return replay(setup, std::move(other), start, batches);
    });
    report.notes.append(origin.notes);
    if (const auto published = record.published_change;
        published && report.change && std::abs(*report.change - *published) > 0.0501) {
        report.notes.warn(fmt::format(
            "The page shows a change of {}, and this is {}. The likely cause is another K.",
            show_change(*published), show_change(*report.change)));
    }
    count_agreement(report);
    report.source = source_of(record);
    report.pools = std::move(pools);
    add_titles(report, request, stated);
    return report;
}

} // namespace

Result<HistoryReport> rate_history(const Request& request, const Document& document) {
    return rate_every_reading(
        request, [&](const ReadOptions& options) { return record_in(document, request, options); },
        [&](PlayerRecord record) { return follow(std::move(record), request, document.name); },
        [](const HistoryReport& one, const HistoryReport& other) {
            return std::ranges::equal(one.rows, other.rows, {}, &GameRow::new_rating,
                                      &GameRow::new_rating);
        });
}

} // namespace kfactor
