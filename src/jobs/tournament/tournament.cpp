#include "kfactor/jobs/tournament.hpp"

#include "jobs/calculate.hpp"
#include "jobs/reading.hpp"
#include "jobs/tournament/entries.hpp"
#include "jobs/tournament/extras.hpp"
#include "jobs/tournament/listing.hpp"
#include "model/choosing.hpp"
#include "model/mention.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "pool/admission.hpp"
#include "pool/section.hpp"
#include "systems/system.hpp"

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
        if (const std::string_view reason = why_left_out(pairing); !reason.empty()) {
            report.findings.leave_out(reason);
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

void add_general_notes(TournamentReport& report) {
    if (std::ranges::none_of(report.players, [](const Standing& standing) {
            return standing.before.rating || standing.after.rating;
        })) {
        report.notes.warn(
            "The file has no ratings, so nothing can be rated. Supply them with " KFACTOR_OPTION(
                "players") ".");
    } else if (std::ranges::any_of(report.players, &Standing::k_assumed)) {
        report.notes.add(
            "K is assumed from rating and year of birth, as for a player "
            "with 30 games or more. For the real one, give FIDE's list with " KFACTOR_OPTION(
                "players") ".");
    }
    if (report.arbiters_ranks) {
        report.notes.add("The ranks are the file's own, with the arbiter's tie-breaks.");
    }
    if (report.chosen) {
        report.notes.append(report.players[*report.chosen].notes);
    } else {
        gather_notes(report);
    }
    compare_with_published(report);
}

void doubt_month(const Roster* roster, Date start, Notes& notes) {
    if (roster != nullptr && roster->month.known() && start.month != 0 &&
        roster->month != Date{start.year, start.month}) {
        notes.warn(fmt::format(
            "{} is the list of {}, but the event began in {}. FIDE rates with that "
            "month's ratings and K.",
            roster->name, to_string(roster->month), to_string(Date{start.year, start.month})));
    }
}

/// US Chess rates such an event twice, and its crosstable has both ratings.
void add_quick_ratings(TournamentReport& report, const TournamentReport& quick) {
    if (!std::ranges::equal(report.players, quick.players, {}, &Standing::name, &Standing::name)) {
        return;
    }
    for (std::size_t index = 0; index < report.players.size(); ++index) {
        report.players[index].quick_rating = quick.players[index].before.rating;
        report.players[index].new_quick_rating = quick.players[index].after.rating;
    }
}

Result<TournamentReport> rate_entries(Entries entries, const Request& request,
                                      std::string_view file) {
    const Origin& origin = entries.origin;
    // The speed also picks the column of FIDE's list, under any system.
    const std::vector<std::string_view> own_options = entries.roster != nullptr
                                                          ? std::vector<std::string_view>{"speed"}
                                                          : std::vector<std::string_view>();
    KFACTOR_TRY(Setup setup,
                set_up(request, {origin.system.empty() ? "fide" : origin.system, origin.start,
                                 origin.timing, own_options, "tournament"}));
    setup.context.tuning.dual_rated |= origin.dual_rated;
    if (!is_part_of_name(name_words(request.file.event), origin.title)) {
        return misuse(
            "event",
            fmt::format("The file holds one event, which is not {}.", quote(request.file.event)),
            "Leave out " KFACTOR_OPTION("event") ".");
    }

    TournamentReport report{.system = setup.system,
                            .context = setup.context,
                            .title = origin.title,
                            .findings = origin.findings,
                            .notes = origin.notes};
    if (entries.entrants.empty()) {
        return std::unexpected(nothing_to_rate(origin.findings, file));
    }
    KFACTOR_TRY(const auto named, choose_entrants(entries.entrants, request.listing.players));
    report.chosen = named.size() == 1 ? std::optional(named.front()) : std::nullopt;
    report.squad = named.size() > 1 ? named : std::vector<std::size_t>();
    KFACTOR_CHECK(report_problems(origin.findings, file, request, report.notes,
                                  report.chosen ? entries.entrants[*report.chosen].name : ""));
    KFACTOR_CHECK(complete_entrants(entries, request, setup.context.speed, report.notes));
    doubt_month(entries.roster, request.date.value_or(origin.start), report.notes);

    rate_section(setup, entries.entrants, entries.pairings, [&](std::size_t index, Rated rated) {
        const Entrant& entrant = entries.entrants[index];
        const bool k_assumed = rated.k && !entrant.player.k && setup.system->uses("k");
        Standing& standing = report.players.emplace_back(
            Standing{totalled(setup, std::move(rated)), entrant.name, entrant.id, k_assumed,
                     entrant.published_rating, entrant.profile, entrant.team});
        if (std::ranges::find(named, index) == named.end()) {
            standing.rows = std::vector<GameRow>();
        }
    });
    count_games(entries, report);
    KFACTOR_CHECK(add_outlooks(report, entries, named, request));
    KFACTOR_CHECK(add_norms(report, entries, request));
    KFACTOR_CHECK(list_players(report, entries.entrants, request));
    add_general_notes(report);
    note_circumstances(setup, request, origin, report.notes);
    return report;
}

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
    EntryReader reader(document, request, players);
    const auto rate = [&](Entries entries) -> Result<TournamentReport> {
        const bool has_quick = entries.origin.dual_rated &&
                               request.speed.value_or(Speed::standard) == Speed::standard &&
                               entries.roster == nullptr;
        KFACTOR_TRY(TournamentReport report,
                    rate_entries(std::move(entries), request, document.name));
        if (has_quick && report.system->uses("dual-rated")) {
            Request quick = request;
            quick.speed = Speed::rapid;
            KFACTOR_TRY(Entries again, reader.read(read_options(quick)));
            KFACTOR_TRY(const TournamentReport other,
                        rate_entries(std::move(again), quick, document.name));
            add_quick_ratings(report, other);
        }
        return report;
    };
    return rate_every_reading(
        request, [&](const ReadOptions& options) { return reader.read(options); }, rate,
        [&](const TournamentReport& one, const TournamentReport& other) {
            return endings(one) == endings(other);
        });
}

} // namespace kfactor
