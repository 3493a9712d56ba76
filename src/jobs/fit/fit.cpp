#include "kfactor/jobs/fit.hpp"

#include "jobs/ladder/pool_of_ladder.hpp"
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
    double draws = 0;
};

std::vector<Record> records_in(const fit::Tallies& tallies) {
    std::vector<Record> records(tallies.players.size());
    for (const fit::Tally& pair : tallies.pairs) {
        for (const auto& [player, points] :
             {std::pair{pair.one, pair.points()},
              {std::uint32_t{pair.other}, pair.games() - pair.points()}}) {
            records[player].games += pair.games();
            records[player].points += points;
            records[player].draws += pair.draws;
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
        return fail("No rating is finite, since nobody took a point from a player who, directly or "
                    "through others, took one from them.",
                    "Give everybody a number with " KFACTOR_OPTION("prior") " 1.");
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
    Shortlists names({request.anchor}, directory);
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
        if (records[player].games >= request.min_games || strengths.size() == 2) {
            order.push_back(player);
        }
    }
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::uint32_t player) { return level_of(strengths[player]); });
    if (request.top) { // and the next, for the last one's superiority
        order.resize(std::min<std::size_t>(order.size(), *request.top + 1));
    }
    return order;
}

/// Turns variances into errors in rating points.
struct Errors {
    std::optional<double> dispersion;

    std::optional<double> of(double variance) const {
        return dispersion ? std::optional(std::sqrt(*dispersion * variance) / logistic_q)
                          : std::nullopt;
    }

    std::optional<double> chance_above(double lead, double variance) const {
        return dispersion
                   ? std::optional(std::erfc(-lead / std::sqrt(2 * *dispersion * variance)) / 2)
                   : std::nullopt;
    }
};

Errors errors_for(const fit::Estimate& found, std::span<const Record> records, Notes& notes) {
    const double decisive = total(records, &Record::games) - total(records, &Record::draws);
    if (found.dispersion < (decisive < 10 ? 0.05 : 1e-6)) {
        notes.warn("Nearly all games are drawn, so the errors cannot be estimated.");
        return {};
    }
    if (found.doubt > 0) {
        notes.add(fmt::format("With over {} players the errors are approximate, typically within "
                              "{}%. The ratings are exact.",
                              fit::most_players_exactly, std::ceil(100 * found.doubt)));
    }
    return {found.dispersion};
}

MatchResult match_of(const FitReport& report, const fit::Estimate& found,
                     std::span<const Record> records, const Errors& errors) {
    const std::size_t first = report.players[0].name == report.anchor ? 1 : 0;
    const Record& record = records[found.listed[first].player];
    const double lead = found.listed[first].strength - found.listed[1 - first].strength;
    const double variance = found.listed[0].variance_to_next;
    const double wins = record.points - record.draws / 2;
    return {report.players[first].name,
            report.players[1 - first].name,
            wins,
            record.draws,
            record.games - record.draws - wins,
            lead / logistic_q,
            errors.of(variance),
            errors.chance_above(lead, variance)};
}

void add_players(FitReport& report, const fit::Estimate& found, const fit::Tallies& tallies,
                 std::span<const Record> records, const Directory& directory) {
    const Errors errors = errors_for(found, records, report.notes);
    for (const fit::Estimate::Entry& entry : found.listed) {
        const std::size_t place = report.players.size();
        const bool level =
            place > 0 && level_of(entry.strength) == level_of(found.listed[place - 1].strength);
        const Person& person = directory[tallies.players[entry.player]];
        report.players.push_back(
            {level ? report.players.back().rank : place + 1, listed_name(person), person.id,
             report.start + entry.strength / logistic_q, errors.of(entry.variance),
             place + 1 < found.listed.size()
                 ? errors.chance_above(entry.strength - found.listed[place + 1].strength,
                                       entry.variance_to_next)
                 : std::nullopt,
             records[entry.player].games, records[entry.player].points});
    }
    if (records.size() == 2) {
        report.match = match_of(report, found, records, errors);
    }
    if (report.home_fitted) {
        report.home = found.home / logistic_q;
        report.home_error = errors.of(found.home_variance);
    }
    report.approximate = found.doubt > 0;
}

Result<void> check_pool(const PlayerPool& pool, const Request& request) {
    if (pool.has_groups) {
        return fail("A fit is for games of two players, and some of these have more.",
                    "Rate them with ladder.");
    }
    if ((request.fit_home || request.tuning.home != 0) && !pool.has_hosts) {
        return misuse("home", "No game says who was at home, or had White.",
                      "Head the columns home and away, or leave out " KFACTOR_OPTION("home") ".");
    }
    return {};
}

Result<void> add_fit(FitReport& report, const PlayerPool& pool, const Request& request,
                     const KeepGoing& keep_going) {
    fit::Tallies tallies = fit::tallies_of(pool, request.fit_home || request.tuning.home != 0);
    report.played = total(records_in(tallies), &Record::games);
    if (request.prior == 0) {
        KFACTOR_CHECK(set_aside(tallies, pool.directory, report));
    }
    const std::vector<Record> records = records_in(tallies);
    report.rated = total(records, &Record::games);
    report.pool_size = records.size();
    fit::Question question{.home = request.fit_home ? 0 : request.tuning.home * logistic_q,
                           .fit_home = request.fit_home,
                           .prior = request.prior,
                           .list =
                               [&](std::span<const double> strengths) {
                                   return list_order(strengths, records, request);
                               },
                           .progress = keep_going};
    if (!request.anchor.empty()) {
        KFACTOR_TRY(question.anchor, anchor_in(tallies, pool.directory, request));
        report.anchor = listed_name(pool.directory[tallies.players[*question.anchor]]);
    }
    if (request.prior > 0) {
        fit::add_average_player(tallies);
    }
    KFACTOR_TRY(const fit::Estimate found, fit::estimate(tallies, question));
    add_players(report, found, tallies, records, pool.directory);
    if (request.top && std::cmp_greater(report.players.size(), *request.top)) {
        report.players.pop_back();
    }
    return {};
}

} // namespace

Result<FitReport> fit_pool(const Request& request, const std::function<Result<void>(Ladder&)>& read,
                           RosterSource players, const KeepGoing& keep_going) {
    KFACTOR_TRY(const Setup setup,
                set_up(request, {.system = "elo", .own_options = {"speed"}, .job = "fit"}));
    if (request.anchor_rating && request.start) {
        return misuse("start", "The anchor's rating settles the mean.",
                      "Leave out " KFACTOR_OPTION("start") " or " KFACTOR_OPTION("anchor") ".");
    }
    Ladder ladder = PoolOfLadder::start(request, setup, std::move(players));
    KFACTOR_CHECK(read(ladder));
    FitReport report{.home = request.tuning.home != 0 ? std::optional(request.tuning.home)
                                                      : std::nullopt,
                     .home_fitted = request.fit_home,
                     .start = request.anchor_rating.value_or(request.start.value_or(usual_start)),
                     .prior = request.prior,
                     .heading = request.heading};
    KFACTOR_TRY(const PlayerPool* pool,
                PoolOfLadder::finish(ladder, report.findings, report.notes));
    KFACTOR_CHECK(check_pool(*pool, request));
    KFACTOR_CHECK(add_fit(report, *pool, request, keep_going));
    if (!report.unfitted.empty()) {
        report.notes.warn_and_offer(fmt::format("No finite rating fits {}. " KFACTOR_OPTION(
                                                    "prior") " 1 gives everybody a number.",
                                                count_of(report.unfitted.size(), "player")),
                                    {{"Give everybody a number", "prior", "1"}});
    }
    return report;
}

} // namespace kfactor
