#include "jobs/history/sightings.hpp"

#include "model/names.hpp"
#include "systems/fide/editions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

std::uint64_t whole_points(std::optional<double> rating) {
    return static_cast<std::uint64_t>(std::llround(rating.value_or(0)));
}

/// Files date one game differently: a site's by its start or its end, in one zone or another;
/// FIDE's by its event's first day; and a card by the day on which it was saved.
bool at_one_time(const Sighting& one, const Sighting& later) {
    const double days = days_between(one.turn.when, later.turn.when);
    if (one.from_site) {
        return days <= 2;
    }
    const bool is_one_round = one.round != 0 && one.round == later.round;
    return days == 0 || (is_one_round && days <= 180) || (one.period.known() && days <= 30);
}

/// Chess.com's PGN does not tell a casual game, and some exports lack the changes.
bool tells_more(const Sighting& game) {
    return game.pick.casual || game.change;
}

/// For games without dates, of which nothing else tells that they are the same.
std::vector<bool> copies_among(std::span<const Sighting> games, std::size_t sources) {
    std::vector<std::uint64_t> digests(sources);
    for (const Sighting& game : games) {
        digests[game.pick.source] +=
            digest(digest(game.meeting, game.encounter.result + (tells_more(game) ? 1 : 0)),
                   static_cast<std::uint64_t>(day_number(game.turn.when.date)));
    }
    std::set<std::uint64_t> seen;
    std::vector<bool> copies(sources);
    for (std::size_t source = 0; source < sources; ++source) {
        copies[source] = !seen.insert(digests[source]).second;
    }
    return copies;
}

/// What one source has of a list.
struct Stretch {
    std::uint32_t source = 0;
    bool is_page = false;
    Date first;
    Date last;
    std::optional<double> first_rating;
    std::optional<double> last_rating;
    double change = 0;
};

/// How far `later` begins from where `earlier` ended; none if they cannot be one player's.
std::optional<double> leap_between(const Stretch& earlier, const Stretch& later) {
    const bool pages = earlier.is_page && later.is_page;
    if (later.first.known() && (later.first < earlier.last || later.first == earlier.first)) {
        return std::nullopt;
    }
    // A page's first event may have begun months before, from an old rating.
    const std::optional<double> next = later.is_page ? later.last_rating : later.first_rating;
    if (!earlier.last_rating || !next) {
        // A page shows the rating of whoever has one.
        return earlier.last_rating && later.is_page ? std::nullopt : std::optional(0.0);
    }
    const double step = *next - *earlier.last_rating;
    const double leap = std::min(std::abs(step), std::abs(step - earlier.change));
    // A page tells its change, and a log does not. In between, a rating wanders.
    const double months = std::max(days_between({earlier.last}, {later.first}) / 30, 0.0);
    return leap <= 50 * std::sqrt(months + 1) + (pages ? 0 : 50) ? std::optional(leap)
                                                                 : std::nullopt;
}

std::vector<Stretch> stretches_of(std::span<const Sighting> games,
                                  std::span<const Source> sources) {
    std::map<std::uint32_t, Stretch> by_source;
    for (const Sighting& game : games) {
        const std::uint32_t source = game.pick.source;
        const Date day = game.period.known() ? months_after(game.period, -1) : game.turn.when.date;
        Stretch& stretch =
            by_source
                .try_emplace(source, source, sources[source].kind == Source::Kind::page, day, day)
                .first->second;
        stretch.first = std::min(stretch.first, day);
        stretch.last =
            std::max(stretch.last, game.period.known() ? Date{day.year, day.month, 28} : day);
        stretch.first_rating = stretch.first_rating ? stretch.first_rating : game.rating;
        stretch.last_rating = game.rating ? game.rating : stretch.last_rating;
        stretch.change += game.change.value_or(0);
    }
    std::vector<Stretch> stretches;
    stretches.reserve(by_source.size());
    for (const auto& entry : by_source) {
        stretches.push_back(entry.second);
    }
    std::ranges::stable_sort(stretches, {}, &Stretch::first);
    return stretches;
}

} // namespace

Sighting sighting_of(const OwnGame& own, Pick pick, bool nameless) {
    const Game& game = own.game;
    // A log may lack the opponent's name, or spell it in its own way.
    std::uint64_t meeting = whole_points(game.opponent);
    if (own.from_site || !game.opponent) {
        for (const char32_t letter : name_key(game.against.name)) {
            meeting = digest(meeting, letter);
        }
    }
    // Two children can have one result against one opponent on one day.
    if (own.from_site || nameless) {
        meeting = digest(meeting, whole_points(game.shown.rating));
    }
    return {.pick = pick,
            .turn = turn_of(game),
            .period = game.event.period,
            .played = game.status == Status::played,
            .from_site = own.from_site,
            .round = game.event.name.empty() || game.round.empty()
                         ? 0
                         : digest(digest(0, game.event.name), game.round),
            .meeting = meeting,
            .encounter = {.result = digest(std::to_underlying(game.status),
                                           std::to_underlying(game.score)),
                          .file = pick.source,
                          .mark = own.mark,
                          .round = game.when.round,
                          .colour = game.colour},
            .rating = game.shown.rating,
            .change = game.shown.change};
}

std::vector<std::uint32_t> drop_overlaps(std::vector<Sighting>& games, std::size_t sources) {
    std::vector<std::uint32_t> twins(sources);
    std::iota(twins.begin(), twins.end(), 0U);
    if (sources < 2) {
        return twins;
    }
    const std::vector<bool> copies = copies_among(games, sources);
    std::erase_if(games, [&](const Sighting& game) { return copies[game.pick.source]; });

    std::vector<std::size_t> order(games.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        return std::tie(games[index].meeting, games[index].turn.when);
    });
    std::vector<bool> telling(sources);
    for (const Sighting& game : games) {
        telling[game.pick.source] = telling[game.pick.source] || tells_more(game);
    }
    std::vector<bool> repeated(games.size());
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::ranges::adjacent_find(first, order.end(), [&](auto one, auto next) {
            return games[one].meeting != games[next].meeting ||
                   !at_one_time(games[one], games[next]);
        });
        const std::span alike(first, last == order.end() ? last : last + 1);
        first += std::ssize(alike);
        std::ranges::sort(alike, {}, [&](std::size_t index) { // of copies, the first stays
            return std::pair(!telling[games[index].pick.source], index);
        });
        std::vector<Encounter> encounters;
        for (const std::size_t index : alike) {
            encounters.push_back(games[index].encounter);
        }
        const Moment when = games[alike.front()].turn.when;
        const TimeKnown time = when.second != 0 ? TimeKnown::clock : TimeKnown::day;
        const auto repeats = find_repeats(encounters, when.date.known() ? time : TimeKnown::no_day);
        for (std::size_t at = 0; at < alike.size(); ++at) {
            if (repeats[at] != Repeat::no && encounters[at].file != encounters.front().file) {
                repeated[alike[at]] = true;
                twins[encounters[at].file] = encounters.front().file;
            }
        }
    }
    const Sighting* const start = games.data();
    std::erase_if(games, [&](const Sighting& game) { return repeated[&game - start]; });
    return twins;
}

std::vector<std::vector<Sighting>> one_each(const std::vector<Sighting>& games,
                                            std::span<const Source> sources,
                                            std::span<const std::uint32_t> twins, bool pages_only) {
    const auto root_of = [&](std::uint32_t source) {
        while (twins[source] != source) {
            source = twins[source];
        }
        return source;
    };
    std::vector<Stretch> ends; // of each player's chain so far
    std::map<std::uint32_t, std::size_t> chain_of;
    for (const Stretch& stretch : stretches_of(games, sources)) {
        std::pair best{HUGE_VAL, ends.size()};
        for (std::size_t chain = 0; chain < ends.size(); ++chain) {
            const bool is_claimed = pages_only && !(stretch.is_page && ends[chain].is_page);
            if (const auto leap = is_claimed ? 0 : leap_between(ends[chain], stretch)) {
                best = std::min(best, {*leap, chain});
            }
        }
        const std::size_t chain =
            chain_of.try_emplace(root_of(stretch.source), best.second).first->second;
        ends.resize(std::max(ends.size(), chain + 1));
        ends[chain] = stretch.last >= ends[chain].last ? stretch : ends[chain];
    }
    std::vector<std::vector<Sighting>> chains(ends.size());
    for (const Sighting& game : games) {
        chains[chain_of.at(root_of(game.pick.source))].push_back(game);
    }
    return chains;
}

std::string_view why_not_fide(std::span<const Sighting> games, Speed speed) {
    // A wider step within a month is more likely one to another of FIDE's lists.
    constexpr double widest_step = 60;
    int rated = 0;
    int too_low = 0;
    int moves = 0;
    int early_moves = 0;
    int undated = 0;
    int undated_moves = 0;
    Date month;
    std::set<double> of_month;
    std::set<double> of_month_before; // from which an event may still be under way
    bool has_moved = false;
    std::optional<double> last;
    for (const Sighting& game : games) {
        if (!game.rating || game.period.known()) {
            continue;
        }
        const Date day = game.turn.when.date;
        const double step =
            std::abs(*game.rating - std::exchange(last, game.rating).value_or(*game.rating));
        ++rated;
        too_low += *game.rating < fide::edition(
                                      day.known() ? months_after(day, -1) : Date{2020, 1, 1}, speed)
                                      .floor
                       ? 1
                       : 0;
        if (!day.known()) {
            ++undated;
            undated_moves += step > 0 ? 1 : 0;
            continue;
        }
        if (months_after(day, 0) != std::exchange(month, months_after(day, 0))) {
            of_month_before = std::exchange(of_month, {});
            has_moved = false;
        }
        if (of_month.insert(*game.rating).second && !of_month_before.contains(*game.rating)) {
            ++moves;
            early_moves += std::exchange(has_moved, true) && step <= widest_step ? 1 : 0;
        }
    }
    if (early_moves >= 2 && 4 * early_moves >= moves) {
        return "they move within a month";
    }
    if (undated_moves >= 4 && 3 * undated_moves >= 2 * undated) {
        return "they move from game to game";
    }
    return 2 * too_low > rated ? "they are below its lowest" : "";
}

} // namespace kfactor::detail
