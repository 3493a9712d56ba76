#include "kfactor/jobs/norm.hpp"

#include "jobs/event/plan.hpp"
#include "jobs/norm/field.hpp"
#include "jobs/norm/norms.hpp"
#include "jobs/options/option_table.hpp"
#include "jobs/reading.hpp"
#include "jobs/speeds.hpp"
#include "jobs/tournament/entries.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

Result<void> check_rounds(std::span<const Game> rounds, const NormFacts& facts) {
    if (rounds.size() > norms::most_rounds) {
        return misuse("opponents",
                      fmt::format("There are {} rounds, and the limit for a norm is {}.",
                                  rounds.size(), norms::most_rounds),
                      "Give the games of one event.");
    }
    if (lacks_return_games(rounds, facts)) {
        return misuse("opponents", "In a double round robin, no opponent is unknown.",
                      "List every round's opponent with " KFACTOR_OPTION(
                          "opponents") ", and ? as the result of a game still to play.");
    }
    if (facts.federation.empty() && !facts.exempt) {
        return misuse("federation",
                      "A norm depends on the player's federation, which is not known.",
                      "Give it with " KFACTOR_OPTION("federation") ".");
    }
    return {};
}

void doubt_games(const NormReport& report, Notes& notes) {
    const auto any = [&](auto test) {
        return std::ranges::any_of(report.rows, [&](const GameRow& row) {
            return test(row.game, row.counted && !row.game.against.unpaired);
        });
    };
    if (!any([](const Game& game, bool) { return !game.against.profile.title.empty(); })) {
        notes.warn("No opponent has a title here, and a norm needs titled opponents.");
    }
    if (any([](const Game& game, bool) { return game.against.missing; })) {
        notes.warn("Games against players who are not in the table are left out, which can change "
                   "the verdict.");
    }
    if (any([](const Game& game, bool counts) { return counts && !game.opponent; })) {
        notes.add("An unrated opponent counts as 1400 (1.4.6d). In a round robin, one who scored "
                  "nothing against rated players does not count at all (1.4.2b).");
    }
    if (std::ranges::any_of(report.norms, &Norm::rests_on_bye)) {
        notes.add("The norm rests on a forfeit, or on a bye that the pairing gave. An application "
                  "may have one such norm (1.4.1c).");
    }
    if (std::ranges::any_of(report.norms, &Norm::rests_on_exemption)) {
        notes.add("The norm rests on the exemption. One norm of an application must pass without "
                  "(1.4.3e).");
    }
}

void rule_out(Norm& norm, std::string verdict) {
    norm.achieved = norm.rests_on_bye = norm.rests_on_exemption = false;
    norm.length = norm.games_ahead = 0;
    norm.score_needed.reset();
    norm.demands.clear();
    norm.open_points.clear();
    norm.barred_hosts.clear();
    norm.verdict = std::move(verdict);
}

Norm norm_for(NormTitle title, const std::vector<Game>& rounds, const NormReport& report) {
    Norm norm = judge_for(title, rounds, report.facts);
    norms::add_outlook(norm, rounds, rules_for(title, report.facts));
    if (report.speed != Speed::standard) {
        norm.conditions.insert(
            norm.conditions.begin(),
            {"1.1", "Speed", std::string(to_string(report.speed)), "standard", false});
        rule_out(norm, fmt::format("No {} norm: the games are {}.", to_string(title),
                                   to_string(report.speed)));
    } else if (report.lacks_ratings) {
        rule_out(norm, fmt::format("Without ratings, {} cannot be judged.", norms::a_norm(title)));
    }
    return norm;
}

/// Too few rounds for any norm are likelier the start of an event than all of it.
std::optional<int> likely_rounds(std::span<const Game> rounds, const NormFacts& facts) {
    const norms::Attempt attempt(rounds, rules_for(NormTitle::gm, facts));
    const bool too_few =
        rounds.size() <= norms::most_rounds && std::cmp_less(rounds.size(), attempt.fewest_games());
    return too_few && facts.pairing != PairingSystem::double_round_robin
               ? std::optional(norms::usual_games)
               : std::nullopt;
}

/// `report` comes with what is known of the event.
Result<NormReport> judge_rounds(NormReport report, std::vector<Game> rounds,
                                std::optional<int> in_all, const Request& request,
                                const Profile& profile) {
    report.lacks_ratings = report.source && std::ranges::none_of(rounds, [](const Game& game) {
                               return game.opponent.has_value();
                           });
    if (report.lacks_ratings) {
        report.notes.warn("No opponent has a rating here, so a norm cannot be judged.");
    }
    KFACTOR_CHECK(add_unpaired_rounds(rounds, in_all));
    NormFacts& facts = report.facts;
    facts = facts_with(facts, profile);
    KFACTOR_CHECK(check_rounds(rounds, facts));
    facts.pairing = facts.pairing.value_or(PairingSystem::swiss);
    assume_opponents(rounds, {}, request.tuning);

    std::vector<NormTitle> titles =
        request.listing.title ? std::vector{*request.listing.title} : open_titles(facts);
    if (titles.empty()) {
        titles = {NormTitle::gm};
        report.notes.add("The player is a grandmaster already.");
    }
    for (const NormTitle title : titles) {
        add_open_points(report.norms.emplace_back(norm_for(title, rounds, report)), "",
                        report.notes);
    }
    doubt_rounds(rounds, facts, report.date, report.notes);
    for (Game& game : rounds) {
        const std::string reason(norms::why_left_out(game));
        const std::string note = game.against.unpaired ? "not paired yet, rating assumed" : reason;
        report.rows.push_back({.game = std::move(game), .counted = reason.empty(), .note = note});
    }
    if (report.rounds_assumed || (!in_all && !report.norms.back().achieved)) {
        report.notes.add(fmt::format(
            "The event is taken to have {}; " KFACTOR_OPTION("rounds") " gives another total.",
            count_of(report.rows.size(), "round")));
    }
    if (titles.front() >= NormTitle::wgm && !facts.woman) {
        report.notes.add("Assumed: the player is a woman (0.3).");
    }
    doubt_games(report, report.notes);
    add_caveats(report.date, report.notes);
    return report;
}

NormReport begin_report(const Request& request, const Origin& origin) {
    NormReport report{
        .date = request.date.value_or(origin.start.known() ? origin.start : request.today),
        .facts = request.norm,
        .notes = origin.notes};
    const Timing timing = request.speed ? Timing{request.speed} : origin.timing;
    report.speed = timing.known() ? find_system("fide")->speed_of(timing) : Speed::standard;
    if (!request.speed && report.speed != Speed::standard) {
        report.notes.warn(fmt::format(
            "The games look like {}, which gives no norms. If they are not, give " KFACTOR_OPTION(
                "speed") ".",
            to_string(report.speed)));
    }
    return report;
}

Result<void> refuse_host(const Request& request) {
    if (!request.norm.host.empty()) {
        return misuse("host",
                      "The exemption can be worked out only from a whole tournament's file.",
                      "Give that file, or " KFACTOR_OPTION("exempt") " if the arbiter says so.");
    }
    return {};
}

/// A card is read as `event` reads it, with its choice of event and its doubts.
Result<NormReport> from_card(const Request& request, const Document& document) {
    KFACTOR_CHECK(refuse_host(request));
    const Request reading{.today = request.today,
                          .system = find_system("fide"),
                          .unrated = true,
                          .file = request.file};
    KFACTOR_TRY(const EventReport event, rate_event(reading, document));
    std::vector<Game> rounds;
    std::ranges::transform(event.rows, std::back_inserter(rounds), &GameRow::game);
    if (std::ranges::any_of(rounds, [&](const Game& game) {
            return game.event.name != rounds.front().event.name ||
                   game.event.number != rounds.front().event.number;
        })) {
        return misuse("event", "The file holds several events, and a norm is made in one.",
                      "Pick it with " KFACTOR_OPTION("event") ", or use history.");
    }
    NormReport report =
        begin_report(request, {.start = event.context.date, .timing = {event.context.speed}});
    report.source = event.source;
    KFACTOR_CHECK(report_problems(event.source->findings, document.name, request, report.notes));
    if (!request.norm.pairing) {
        report.notes.add(
            "The event is taken as a swiss; " KFACTOR_OPTION("pairing") " names another kind.");
    }
    if (request.speed) {
        forget_time_controls(rounds);
    }
    // FIDE's page names its list, and has only events that are over.
    std::optional<int> in_all = request.event.rounds;
    if (!in_all && std::cmp_greater_equal(event.source->rounds.value_or(0), rounds.size())) {
        in_all = event.source->rounds;
    } else if (!in_all && !event.source->period.known()) {
        in_all = likely_rounds(rounds, request.norm);
        report.rounds_assumed = in_all.has_value();
    }
    return judge_rounds(std::move(report), std::move(rounds), in_all, request,
                        event.source->profile);
}

Result<NormReport> from_tournament(Entries entries, const Request& request, std::string_view file) {
    KFACTOR_TRY(const auto chosen, choose_entrants(entries.entrants, request.listing.players));
    if (chosen.size() != 1) {
        return misuse("player", "The file holds a whole tournament.",
                      "Name one player with " KFACTOR_OPTION(
                          "player") ", or use tournament with " KFACTOR_OPTION("norms") ".");
    }
    NormReport report = begin_report(request, entries.origin);
    KFACTOR_CHECK(complete_entrants(entries, request, Speed::standard, report.notes));
    const Entrant& entrant = entries.entrants[chosen.front()];
    KFACTOR_CHECK(
        report_problems(entries.origin.findings, file, request, report.notes, entrant.name));
    report.source = FileFacts{.title = entries.origin.title,
                              .player = entrant.name,
                              .findings = entries.origin.findings,
                              .profile = entrant.profile};
    const NormField field(entries, request, report.notes);
    report.facts = field.facts_of(chosen.front());
    return judge_rounds(std::move(report), field.rounds_of(chosen.front()),
                        rounds_in_all(entries, request), request, entrant.profile);
}

} // namespace

Result<NormReport> find_norms(const Request& request) {
    KFACTOR_CHECK(check_ranges(request));
    KFACTOR_CHECK(refuse_host(request));
    if (request.games.empty()) {
        return misuse("opponents", "There are no games.",
                      "List the opponents' ratings with " KFACTOR_OPTION(
                          "opponents") ", or name a file with " KFACTOR_OPTION("from") ".");
    }
    NormReport report = begin_report(request, {});
    const auto in_all =
        request.event.rounds ? request.event.rounds : likely_rounds(request.games, request.norm);
    report.rounds_assumed = in_all != request.event.rounds;
    return judge_rounds(std::move(report), request.games, in_all, request, {});
}

Result<NormReport> find_norms(const Request& request, const Document& document,
                              const RosterSource& players) {
    KFACTOR_CHECK(check_ranges(request));
    if (!request.games.empty()) {
        return misuse("opponents", "The games come from the file.",
                      "Leave out the lists, or the file.");
    }
    if (const Format* format = format_of(document, read_options(request));
        format != nullptr &&
        (format->read_record != nullptr ||
         (format_of(document) == nullptr && is_own_log(document, read_options(request))))) {
        return from_card(request, document);
    }
    EntryReader reader(document, request, players);
    return rate_every_reading(
        request, [&](const ReadOptions& options) { return reader.read(options); },
        [&](Entries entries) {
            return from_tournament(std::move(entries), request, document.name);
        },
        [](const NormReport& one, const NormReport& other) {
            return std::ranges::equal(one.norms, other.norms, {}, &Norm::verdict, &Norm::verdict);
        });
}

} // namespace kfactor
