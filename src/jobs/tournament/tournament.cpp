#include "kfactor/jobs/tournament.hpp"

#include "formats/values/values.hpp"
#include "jobs/calculate.hpp"
#include "jobs/reading.hpp"
#include "jobs/roster.hpp"
#include "jobs/section.hpp"
#include "model/choosing.hpp"
#include "model/mention.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

void count_games(const Tournament& tournament, TournamentReport& report) {
    const auto had_rating = [&](int index) {
        return index != Pairing::nobody && report.players[index].before.rating;
    };
    for (const Pairing& pairing : tournament.pairings) {
        if (pairing.result.status != Status::played) {
            report.findings.leave_out(skip_reason(pairing.result.status));
            continue;
        }
        ++report.played;
        report.rated += had_rating(pairing.white) && had_rating(pairing.black) ? 1 : 0;
    }
}

/// Lifts the players' warnings into the report, each once and with the names it concerns, and the
/// notes that most players share. Those on K are left to the mark in the table.
void gather_notes(TournamentReport& report) {
    std::map<std::pair<bool, std::string>, std::vector<std::string>> concerned;
    for (const Standing& standing : report.players) {
        for (const Note& note : standing.notes) {
            concerned[{note.warning, marked(note.text, note.mentions)}].push_back(standing.name);
        }
    }
    for (const auto& [note, names] : concerned) {
        if (note.first) {
            report.notes.warn(fmt::format("{} This concerns {}.", note.second, some_names(names)));
        } else if (2 * names.size() > report.players.size() && !report.system->uses("k")) {
            report.notes.add(note.second);
        }
    }
}

void compare_with_published(TournamentReport& report) {
    int published = 0;
    int close = 0;
    for (const Standing& standing : report.players) {
        if (standing.published_rating && standing.after.rating) {
            ++published;
            close += std::abs(report.system->published(*standing.after.rating) -
                              *standing.published_rating) <= 1
                         ? 1
                         : 0;
        }
    }
    if (published > 0) {
        report.notes.add(fmt::format(
            "{} of the {} published ratings are met within a point.{}", close, published,
            close == published
                ? ""
                : " The file shows no decimals, floors or counts of games, and the date matters."));
    }
}

Result<std::optional<std::size_t>> choose_entrant(std::span<const Entrant> entrants,
                                                  const std::string& wanted) {
    if (wanted.empty()) {
        return std::nullopt;
    }
    if (const auto by_id = std::ranges::find(entrants, wanted, &Entrant::id);
        by_id != entrants.end()) {
        return by_id - entrants.begin();
    }
    // Two entrants can have one name, and then only the place in the table tells them apart.
    if (const auto place = wanted.starts_with('#') ? parse_digits(wanted.substr(1)) : std::nullopt;
        place > 0 && std::cmp_less_equal(*place, entrants.size())) {
        return *place - 1;
    }
    std::vector<std::string> names;
    std::ranges::transform(entrants, std::back_inserter(names), &Entrant::name);
    KFACTOR_TRY(const std::size_t index, choose_name(names, wanted, "player", "player"));
    return index;
}

void add_general_notes(TournamentReport& report) {
    if (std::ranges::none_of(report.players, [](const Standing& standing) {
            return standing.before.rating || standing.after.rating;
        })) {
        report.notes.warn(
            "The file has no ratings, so nothing can be rated. Supply them with " KFACTOR_OPTION(
                "players") ".");
    } else if (std::ranges::any_of(report.players, &Standing::k_assumed)) {
        report.notes.add("A K marked * is assumed from rating and birth year, for a player with 30 "
                         "games or more; " KFACTOR_OPTION("players") " supplies the real one.");
    }
    gather_notes(report);
    compare_with_published(report);
}

class TournamentJob {
public:
    TournamentJob(const Request& request, std::string_view file, const RosterSource& source)
        : request_(request), file_(file), source_(source) {}

    Result<TournamentReport> operator()(Tournament tournament) {
        const Origin& origin = tournament.origin;
        // The speed also picks the column of FIDE's list, under any system.
        const std::vector<std::string_view> own_options =
            source_ ? std::vector<std::string_view>{"speed"} : std::vector<std::string_view>();
        KFACTOR_TRY(Setup setup, set_up(request_, {origin.system.empty() ? "fide" : origin.system,
                                                   origin.start, origin.timing, own_options}));
        KFACTOR_CHECK(require_pools(*setup.system));
        setup.context.tuning.dual_rated |= origin.dual_rated;
        if (!is_part_of_name(name_words(request_.event_name), origin.title)) {
            return misuse("event",
                          fmt::format("The file holds one event, which is not {}.",
                                      quote(request_.event_name)),
                          "Leave out " KFACTOR_OPTION("event") ".");
        }
        TournamentReport report{.system = setup.system,
                                .context = setup.context,
                                .title = origin.title,
                                .findings = origin.findings,
                                .notes = origin.notes};
        KFACTOR_CHECK(report_problems(origin.findings, file_, request_, report.notes));
        if (tournament.entrants.empty()) {
            return std::unexpected(nothing_to_rate(origin.findings, file_));
        }
        KFACTOR_CHECK(complete_entrants(tournament.entrants, setup.context.speed, report.notes));
        KFACTOR_TRY(report.chosen, choose_entrant(tournament.entrants, request_.player_name));

        rate_section(
            setup, tournament.entrants, tournament.pairings, [&](std::size_t index, Rated rated) {
                const Entrant& entrant = tournament.entrants[index];
                const bool k_assumed = rated.k && !entrant.player.k && setup.system->uses("k");
                Standing& standing = report.players.emplace_back(
                    Standing{totalled(setup, std::move(rated)), entrant.name, entrant.id, k_assumed,
                             entrant.published_rating});
                if (index != report.chosen) {
                    standing.rows = std::vector<GameRow>();
                }
            });
        count_games(tournament, report);
        add_general_notes(report);
        note_circumstances(setup, request_, origin, report.notes);
        return report;
    }

private:
    /// The request's facts hold for everybody, and the roster's for those it lists.
    Result<void> complete_entrants(std::span<Entrant> entrants, Speed speed, Notes& notes) {
        for (Entrant& entrant : entrants) {
            apply_listing({.player = request_.player}, speed, entrant.player);
            entrant.player.ceiling = request_.player.ceiling;
        }
        if (!source_) {
            return {};
        }
        if (!roster_) {
            KFACTOR_TRY(roster_, source_(PlayerFilter(entrants)));
        }
        apply_roster(*roster_, speed, entrants, notes);
        return report_problems(roster_->findings, roster_->name, request_, notes);
    }

    const Request& request_;
    std::string_view file_;
    const RosterSource& source_;
    std::optional<Roster> roster_;
};

} // namespace

Result<TournamentReport> rate_tournament(const Request& request, const Document& document,
                                         const RosterSource& players) {
    const auto ending = [](const Standing& standing) {
        return std::pair(standing.name, standing.after.rating);
    };
    const auto endings = [&](const TournamentReport& report) {
        std::multiset<std::pair<std::string, std::optional<double>>> all;
        std::ranges::transform(report.players, std::inserter(all, all.end()), ending);
        return all;
    };
    return rate_every_reading(
        request, [&](const ReadOptions& options) { return read_tournament(document, options); },
        TournamentJob(request, document.name, players),
        [&](const TournamentReport& one, const TournamentReport& other) {
            return endings(one) == endings(other);
        });
}

} // namespace kfactor
