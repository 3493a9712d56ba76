#include "kfactor/jobs/fit.hpp"

#include "jobs/fit/match.hpp"
#include "jobs/list_order.hpp"
#include "jobs/pool_reading.hpp"
#include "jobs/setup.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "pool/choice.hpp"
#include "pool/fit/estimate.hpp"
#include "pool/replay.hpp"
#include "systems/logistic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

using fit::Link;

struct Record {
    double games = 0;
    double points = 0;
};

std::vector<Record> records_in(const fit::Tallies& tallies) {
    std::vector<Record> records(tallies.players.size());
    for (const fit::PairTally& pair : tallies.pairs) {
        for (const auto& [player, points] :
             {std::pair{pair.one, pair.points()},
              {std::uint32_t{pair.other}, pair.games() - pair.points()}}) {
            records[player].games += pair.games();
            records[player].points += points;
        }
    }
    return records;
}

/// Each game is in two records.
double total(std::span<const Record> records, double Record::* figure) {
    double sum = 0;
    for (const Record& record : records) {
        sum += record.*figure / 2;
    }
    return sum;
}

std::string reason_for(Link link, const Record& record) {
    if (record.points == 0 || record.points == record.games) {
        return record.points == 0 ? "lost every game" : "won every game";
    }
    constexpr std::array reasons{"", "is in a group that gave no point to those fitted",
                                 "is in a group that took no point from those fitted",
                                 "is linked to those fitted only by games that one side swept",
                                 "never met those fitted, even through others"};
    return reasons[std::to_underlying(link)];
}

/// Names those who have no finite rating, and takes them out of the tallies.
Result<void> set_aside(fit::Tallies& tallies, const Directory& directory, FitReport& report) {
    const std::vector<Link> links = fit::links_of(tallies);
    if (std::ranges::count(links, Link::within) < 2) {
        return offering(
            fail("No rating is finite, since nobody took a point from a player who, directly or "
                 "through others, took one from them.",
                 "Give everybody a number with " KFACTOR_OPTION("prior") " 1."),
            {{"Give everybody a number", "prior", "1"}});
    }
    const std::vector<Record> records = records_in(tallies);
    for (std::size_t place = 0; place < links.size(); ++place) {
        if (links[place] != Link::within) {
            const Person& person = directory[tallies.players[place]];
            report.unfitted.push_back(
                {listed_name(person), person.id, reason_for(links[place], records[place])});
        }
    }
    fit::keep_within(links, tallies);
    return {};
}

Result<std::uint32_t> anchor_in(const fit::Tallies& tallies, const Directory& directory,
                                const Request& request) {
    Shortlists names({request.fit.anchor}, directory);
    names.update();
    const auto chosen = names.choose(0, names.of(0));
    if (!chosen) {
        return misuse("anchor", message_of(chosen.error()), "Give the name of one player.");
    }
    const auto place = std::ranges::find(tallies.players, *chosen);
    if (place == tallies.players.end()) {
        return misuse(
            "anchor",
            fmt::format("{} has no finite rating.", quote(listed_name(directory[*chosen]))),
            "Anchor another player, or give " KFACTOR_OPTION("prior") " 1.");
    }
    return static_cast<std::uint32_t>(place - tallies.players.begin());
}

/// Strengths that differ only by rounding are level.
double level_of(double strength) {
    return std::round(strength * 1e8);
}

std::vector<std::uint32_t> list_order(std::span<const double> strengths,
                                      std::span<const Record> records, const Request& request) {
    std::vector<std::uint32_t> order;
    for (std::uint32_t player = 0; player < strengths.size(); ++player) {
        if (records[player].games >= request.listing.min_games || strengths.size() == 2) {
            order.push_back(player);
        }
    }
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::uint32_t player) { return level_of(strengths[player]); });
    if (request.listing.top) { // and the next, for the last one's superiority
        order.resize(std::min<std::size_t>(order.size(), *request.listing.top + 1));
    }
    return order;
}

std::optional<double> error_from(std::optional<double> variance) {
    return variance.transform([](double value) { return std::sqrt(value) / logistic_q; });
}

void add_players(FitReport& report, const fit::Estimate& found, const fit::Tallies& tallies,
                 std::span<const Record> records, const Directory& directory) {
    for (const fit::Estimate::Entry& entry : found.listed) {
        const std::size_t place = report.players.size();
        const bool level =
            place > 0 && level_of(entry.strength) == level_of(found.listed[place - 1].strength);
        const Person& person = directory[tallies.players[entry.player]];
        report.players.push_back(
            {level ? report.players.back().rank : place + 1, listed_name(person), person.id,
             report.start + entry.strength / logistic_q, error_from(entry.variance),
             entry.variance_to_next.transform([&](double variance) {
                 return chance_above(entry.strength - found.listed[place + 1].strength,
                                     std::sqrt(variance));
             }),
             records[entry.player].games, records[entry.player].points});
    }
    if (records.size() == 2) {
        report.match = match_of(report, found, tallies);
        const double chance = *report.match->superiority; // the list must not give another
        report.players[0].superiority = std::max(chance, 1 - chance);
    }
    if (report.home_fitted) {
        report.home = found.home / logistic_q;
        report.home_error = error_from(found.home_variance);
    }
}

Result<void> check_pool(const PlayerPool& pool, const Request& request) {
    if (pool.has_groups) {
        return offering(fail("A fit is for games of two players, and some of these have more.",
                             "Rate them with ladder."),
                        {{"Rate game by game", "command", "ladder"}});
    }
    if ((request.fit.fit_home || request.tuning.home != 0) && !pool.has_hosts) {
        return misuse("home", "No game says who was at home, or had White.",
                      "Head the columns home and away, or leave out " KFACTOR_OPTION("home") ".");
    }
    return {};
}

Result<void> add_fit(FitReport& report, const PlayerPool& pool, const Request& request,
                     const KeepGoing& keep_going) {
    fit::Tallies tallies = fit::tallies_of(pool, request.fit.fit_home || request.tuning.home != 0);
    report.played = total(records_in(tallies), &Record::games);
    if (request.fit.prior == 0) {
        KFACTOR_CHECK(set_aside(tallies, pool.directory, report));
    }
    const std::vector<Record> records = records_in(tallies);
    report.rated = total(records, &Record::games);
    report.pool_size = records.size();
    for (const fit::PairedTally& paired : tallies.paired) {
        report.paired += 2 * paired.size();
    }
    fit::Question question{.home = request.fit.fit_home ? 0 : request.tuning.home * logistic_q,
                           .fit_home = request.fit.fit_home,
                           .prior = request.fit.prior,
                           .list =
                               [&](std::span<const double> strengths) {
                                   return list_order(strengths, records, request);
                               },
                           .progress = keep_going};
    if (!request.fit.anchor.empty()) {
        KFACTOR_TRY(question.anchor, anchor_in(tallies, pool.directory, request));
        report.anchor = listed_name(pool.directory[tallies.players[*question.anchor]]);
    }
    if (request.fit.prior > 0) {
        fit::add_average_player(tallies);
    }
    KFACTOR_TRY(const fit::Estimate found, fit::estimate(tallies, question));
    add_players(report, found, tallies, records, pool.directory);
    report.unfitted_count = report.unfitted.size();
    if (request.listing.top) {
        report.players.resize(std::min<std::size_t>(report.players.size(), *request.listing.top));
        report.unfitted.resize(std::min<std::size_t>(report.unfitted.size(), *request.listing.top));
    }
    if (!report.players.empty() && !report.players.back().error) {
        report.notes.add(fmt::format("Only the first {} have an error: with over {} players, each "
                                     "one takes long to work out.",
                                     std::ranges::count_if(report.players,
                                                           [](const FittedPlayer& player) {
                                                               return player.error.has_value();
                                                           }),
                                     fit::most_players_with_errors));
    }
    return {};
}

Result<void> arrange_fitted(FitReport& report, const Listing& listing) {
    using enum Listing::Key;
    const auto value = [&](std::size_t place, Listing::Key key) -> SortValue {
        const FittedPlayer& player = report.players[place];
        if (key == games || key == points) {
            return highest_first(key == games ? player.games : player.points);
        }
        return key == name ? alphabetical(player.name) : static_cast<double>(player.rank);
    };
    KFACTOR_TRY(
        const Arrangement wanted,
        arrangement_of(report.players.size(), {{rating, name, games, points}, value}, listing));
    report.selection = wanted.selection;
    keep_places(report.players, wanted.places);
    return {};
}

/// A fit needs neither dates nor the order of time.
PoolReader::Settings unordered_pool(const Request& request, const System& system,
                                    RosterSource players) {
    PoolReader::Settings settings = pool_settings(request, system, std::move(players));
    settings.order = GameOrder::any;
    settings.selection.partners = true;
    UsableColumns& usable = settings.reading.usable;
    usable = {.groups = true,
              .venue = usable.venue || request.fit.fit_home,
              .counts = true,
              .undated = !request.file.since && !request.file.until};
    return settings;
}

} // namespace

Result<FitReport> fit_pool(const Request& request, const std::function<Result<void>(Ladder&)>& read,
                           RosterSource players, const KeepGoing& keep_going) {
    KFACTOR_TRY(const Setup setup,
                set_up(request, {.system = "elo", .own_options = {"speed"}, .job = "fit"}));
    if (request.fit.anchor_rating && request.fit.mean) {
        return misuse("start", "The anchor's rating settles the mean.",
                      "Leave out " KFACTOR_OPTION("start") " or " KFACTOR_OPTION("anchor") ".");
    }
    Ladder files(
        std::make_unique<PoolReader>(unordered_pool(request, *setup.system, std::move(players))));
    KFACTOR_CHECK(read(files));
    PoolReader& reader = files.reader();
    FitReport report{
        .home = request.tuning.home != 0 ? std::optional(request.tuning.home) : std::nullopt,
        .home_fitted = request.fit.fit_home,
        .start = request.fit.anchor_rating.value_or(request.fit.mean.value_or(usual_start)),
        .prior = request.fit.prior,
        .heading = request.listing.heading};
    KFACTOR_TRY(const PlayerPool* pool, reader.hand_over(PoolReader::More::none));
    KFACTOR_CHECK(account_for_pool(reader, *pool, pool->games.size() > 0, request, report.findings,
                                   report.notes));
    if (reader.date_doubt() && (request.file.since || request.file.until)) {
        return std::unexpected(reader.date_doubt()->error);
    }
    KFACTOR_CHECK(check_pool(*pool, request));
    KFACTOR_CHECK(add_fit(report, *pool, request, keep_going));
    KFACTOR_CHECK(arrange_fitted(report, request.listing));
    if (!report.unfitted.empty()) {
        report.notes.warn_and_offer(fmt::format("No finite rating fits {}. " KFACTOR_OPTION(
                                                    "prior") " 1 gives everybody a number.",
                                                count_of(report.unfitted_count, "player")),
                                    {{"Give everybody a number", "prior", "1"}});
    }
    return report;
}

} // namespace kfactor
