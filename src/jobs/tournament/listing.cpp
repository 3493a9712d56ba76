#include "jobs/tournament/listing.hpp"

#include "jobs/list_order.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

using Key = Listing::Key;

SortValue sort_value(const Standing& standing, std::size_t number, Key key) {
    switch (key) {
    case Key::points:
        return static_cast<double>(standing.rank);
    case Key::performance:
        return highest_first(standing.totals.performance);
    case Key::change:
        return highest_first(standing.change);
    case Key::rating:
        return highest_first(standing.before.rating);
    case Key::new_rating:
        return highest_first(standing.after.rating);
    case Key::score:
        return highest_first(standing.totals.score);
    case Key::expected:
        return highest_first(standing.totals.expected);
    case Key::k:
        return highest_first(standing.k);
    case Key::age:
        return highest_first(standing.before.birth_year);
    case Key::name:
        return alphabetical(standing.name);
    case Key::federation:
        return alphabetical(standing.profile.federation);
    default:
        return static_cast<double>(number);
    }
}

/// Whether nobody stands above a player who has more points.
bool places_agree(std::span<const Entrant> entrants, auto points_of) {
    std::vector<std::pair<int, double>> placed;
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        if (entrants[index].place > 0) {
            placed.emplace_back(entrants[index].place, -points_of(index));
        }
    }
    std::ranges::sort(placed);
    return 2 * placed.size() > entrants.size() &&
           std::ranges::is_sorted(placed, {}, &std::pair<int, double>::second);
}

/// A file of an event in progress may have the starting order there, or the last round's ranks.
bool has_final_ranks(const TournamentReport& report, std::span<const Entrant> entrants) {
    const auto counted = [&](std::size_t index) { return report.players[index].totals.points; };
    const auto stated = [&](std::size_t index) { return entrants[index].points.value_or(0); };
    double surplus = 0; // 3-1-0 gives more points than ours, and a column that lags fewer
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        surplus += stated(index) - counted(index);
    }
    return places_agree(entrants, counted) || (surplus >= 0 && places_agree(entrants, stated));
}

/// Whoever has no rank from the arbiter follows those who have, by points.
void rank(TournamentReport& report, std::span<const Entrant> entrants) {
    report.arbiters_ranks = has_final_ranks(report, entrants);
    const auto key = [&](std::size_t index) {
        const int place = report.arbiters_ranks ? entrants[index].place : 0;
        return std::tuple(place == 0, place, place == 0 ? -report.players[index].totals.points : 0);
    };
    std::vector<std::size_t>& listed = report.listed;
    listed.resize(entrants.size());
    std::iota(listed.begin(), listed.end(), 0);
    std::ranges::stable_sort(listed, {}, key);
    std::size_t last = 0;
    for (std::size_t at = 0; at < listed.size(); ++at) {
        if (const int place = std::get<1>(key(listed[at])); place > 0) {
            last = place;
        } else if (at == 0 || key(listed[at]) != key(listed[at - 1])) {
            last = std::max(at, last) + 1;
        }
        report.players[listed[at]].rank = last;
    }
}

/// Keeps the players for whom `fits` is true. It gives nothing for one of whom the file does not
/// say.
Result<void> keep_fitting(TournamentReport& report, std::string_view option, std::string_view fact,
                          auto fits) {
    if (std::ranges::none_of(
            report.players, [&](const Standing& standing) { return fits(standing).has_value(); })) {
        return misuse(option, fmt::format("The file gives nobody's {}.", fact),
                      "Supply it with " KFACTOR_OPTION("players") ".");
    }
    std::size_t unknown = 0;
    std::erase_if(report.listed, [&](std::size_t index) {
        const std::optional<bool> verdict = fits(report.players[index]);
        unknown += verdict ? 0 : 1;
        return verdict != true;
    });
    if (unknown > 0) {
        report.notes.warn(fmt::format("Not listed, since the file does not give their {}: {}.",
                                      fact, count_of(unknown, "player")));
    }
    return {};
}

Result<void> select(TournamentReport& report, const Listing& listing,
                    std::vector<std::string>& words) {
    std::erase_if(report.listed, [&](std::size_t index) {
        const std::optional<double> rating = report.players[index].before.rating;
        return (listing.under && rating >= listing.under) ||
               (listing.at_least && rating < listing.at_least);
    });
    if (listing.at_least) {
        words.push_back(fmt::format("rated {} or more", show_number(*listing.at_least)));
    }
    if (listing.under) {
        words.push_back(fmt::format("rated under {}{}", show_number(*listing.under),
                                    listing.at_least ? "" : " or unrated"));
    }
    const int year = report.context.date.year;
    if (listing.min_age || listing.max_age) {
        KFACTOR_CHECK(keep_fitting(
            report, listing.max_age ? "max-age" : "min-age", "year of birth",
            [&](const Standing& standing) -> std::optional<bool> {
                const std::optional<int> born = standing.before.birth_year;
                return born ? std::optional(year - *born >= listing.min_age.value_or(0) &&
                                            year - *born <= listing.max_age.value_or(year))
                            : std::nullopt;
            }));
    }
    if (listing.max_age) {
        words.push_back(fmt::format("born in {} or later", year - *listing.max_age));
    }
    if (listing.min_age) {
        words.push_back(fmt::format("born in {} or earlier", year - *listing.min_age));
    }
    if (listing.sex) {
        // Many tables mark the women and leave the cell of a man empty.
        const auto has = [&](Sex sex) {
            return std::ranges::any_of(report.players,
                                       [&](const Standing& one) { return one.profile.sex == sex; });
        };
        const bool marks_only_women = has(Sex::female) && !has(Sex::male);
        KFACTOR_CHECK(keep_fitting(
            report, "sex", "sex", [&](const Standing& standing) -> std::optional<bool> {
                const bool woman = is_woman(standing.profile);
                return woman || marks_only_women || standing.profile.sex == Sex::male
                           ? std::optional(woman == (listing.sex == Sex::female))
                           : std::nullopt;
            }));
        words.emplace_back(listing.sex == Sex::female ? "women" : "men");
    }
    return {};
}

} // namespace

Result<void> list_players(TournamentReport& report, std::span<const Entrant> entrants,
                          const Request& request) {
    const Sortable list{
        {Key::points, Key::performance, Key::change, Key::rating, Key::new_rating, Key::score,
         Key::expected, Key::k, Key::age, Key::name, Key::federation, Key::number},
        [&](std::size_t index, Key key) { return sort_value(report.players[index], index, key); }};
    const Listing& listing = request.listing;
    rank(report, entrants);
    std::vector<std::string> words;
    KFACTOR_CHECK(select(report, listing, words));
    if (listing.sort || listing.reverse) {
        report.sorted_by = listing.sort.value_or(Key::points);
    }
    KFACTOR_CHECK(sort_places(report.listed, list, listing, words));
    if (request.listing.top && listing.sort) {
        const auto lacking = std::erase_if(report.listed, [&](std::size_t index) {
            return !sort_value(report.players[index], index, *listing.sort);
        });
        if (lacking > 0) {
            report.notes.add(fmt::format("Not ranked, since they have no {}: {}.",
                                         figure_name(*listing.sort), count_of(lacking, "player")));
        }
    }
    if (request.listing.top && std::cmp_less(*request.listing.top, report.listed.size())) {
        // Whoever is level with the last one stays, since a prize may hang on it.
        const auto value_at = [&](std::size_t place) {
            return sort_value(report.players[report.listed[place]], report.listed[place],
                              report.sorted_by.value_or(Key::points));
        };
        std::size_t kept = *request.listing.top;
        while (kept < report.listed.size() && value_at(kept) &&
               value_at(kept) == value_at(kept - 1)) {
            ++kept;
        }
        report.listed.resize(kept);
        words.push_back(
            fmt::format("the first {}{}", *request.listing.top,
                        std::cmp_greater(kept, *request.listing.top) ? " and those level" : ""));
    }
    search_places(report.listed, list, listing, words); // last, so that it makes nobody a winner
    report.selection = fmt::to_string(fmt::join(words, ", "));
    return {};
}

} // namespace kfactor::detail
