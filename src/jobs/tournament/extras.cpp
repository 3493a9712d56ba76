#include "jobs/tournament/extras.hpp"

#include "formats/values/rounds.hpp"
#include "jobs/event/plan.hpp"
#include "jobs/norm/field.hpp"
#include "jobs/norm/norms.hpp"
#include "model/failure.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::detail {

Result<void> add_outlooks(TournamentReport& report, const Entries& entries,
                          std::span<const std::size_t> named, const Request& request) {
    if (named.empty() &&
        (request.event.target || (request.event.rounds && !request.listing.norms))) {
        return misuse(request.event.target ? "target" : "rounds",
                      "A plan is for players whom you name.",
                      "Name them with " KFACTOR_OPTION("player") ".");
    }
    const int paired = std::min(last_paired_round(entries), 1000);
    const std::optional<int> rounds = rounds_in_all(entries, request);
    const Pace pace = pace_of(*report.system, false);
    for (const std::size_t index : named) {
        Standing& standing = report.players[index];
        std::vector<Game> games;
        std::ranges::transform(standing.rows, std::back_inserter(games), &GameRow::game);
        const Player& player = entries.entrants[index].player;
        add_otherwise(
            standing, report.system->suppositions(player, report.context), [&](Player other) {
                other.counted_as = standing.before.counted_as;
                return rate_at_pace({report.system, standing.context}, other, games, pace);
            });
        // A round that the player has missed is over too.
        const auto in_advance = std::ranges::count_if(
            games, [&](const Game& game) { return round_number(game.round) > paired; });
        games.resize(std::max<std::size_t>(games.size(), rounds ? paired + in_advance : 0),
                     Game{.status = Status::bye});
        KFACTOR_CHECK(add_unpaired_rounds(games, rounds));
        standing.assumed_opponent = assume_opponents(games, standing.before.rating, request.tuning);
        KFACTOR_TRY(Outlook outlook, outlook_of({report.system, report.context}, player, games,
                                                request.event.target, pace));
        standing.to_play = outlook.to_play;
        standing.plan = std::move(outlook.plan);
        standing.target = std::move(outlook.target);
    }
    return {};
}

Result<void> add_norms(TournamentReport& report, const Entries& entries, const Request& request) {
    if (!request.listing.norms &&
        (request.norm.pairing || request.norm.exempt || !request.norm.host.empty())) {
        return misuse("norms",
                      KFACTOR_OPTION("host") ", " KFACTOR_OPTION("pairing") " and " KFACTOR_OPTION(
                          "exempt") " are for norms.",
                      "Add " KFACTOR_OPTION("norms") ", or leave them out.");
    }
    report.with_norms = request.listing.norms;
    if (!request.listing.norms) {
        return {};
    }
    if (report.context.speed != Speed::standard) {
        report.norms_unjudged =
            fmt::format("The games are {}, which gives no norms.", to_string(report.context.speed));
        report.notes.warn(report.norms_unjudged);
        return {};
    }
    const auto give_up = [&](std::string_view lack) {
        report.norms_unjudged = fmt::format("Norms cannot be judged, since the file {}.", lack);
        report.notes.warn(report.norms_unjudged +
                          " Supply them with " KFACTOR_OPTION("players") ".");
        return Result<void>();
    };
    if (std::ranges::none_of(entries.entrants,
                             [](const Entrant& one) { return one.player.rating.has_value(); })) {
        return give_up("has no ratings");
    }
    const NormField field(entries, request, report.notes);
    const std::optional<int> in_all = rounds_in_all(entries, request);
    bool any_judged = false;
    for (std::size_t index = 0; index < report.players.size(); ++index) {
        Standing& standing = report.players[index];
        const NormFacts facts = field.facts_of(index);
        std::vector<Game> rounds = field.rounds_of(index);
        KFACTOR_CHECK(add_unpaired_rounds(rounds, in_all));
        if (!can_judge(rounds, facts)) {
            continue;
        }
        any_judged = true;
        doubt_rounds(rounds, facts, report.context.date, report.notes);
        for (const NormTitle title : open_titles(facts)) {
            Norm norm = judge_for(title, rounds, facts);
            add_open_points(norm, standing.name, report.notes);
            if (norm.achieved || !norm.barred_hosts.empty()) {
                standing.norms.push_back(std::move(norm));
            }
        }
    }
    if (!any_judged) {
        return give_up("lacks titles or federations");
    }
    if (std::ranges::none_of(report.players,
                             [](const Standing& one) { return one.profile.sex == Sex::female; })) {
        report.notes.add(
            "The file does not say who is a woman, so women's norms are found only for holders of "
            "a women's title; " KFACTOR_OPTION("players") " supplies the rest.");
    }
    add_caveats(report.context.date, report.notes);
    return {};
}

} // namespace kfactor::detail
