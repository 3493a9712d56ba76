#include "jobs/norm/norms.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/federations.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "systems/fide/thinking_time.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::detail {

NormFacts facts_with(NormFacts facts, const Profile& profile) {
    facts.federation = facts.federation.empty() ? profile.federation : facts.federation;
    facts.held = facts.held.empty() ? profile.title : facts.held;
    facts.held_womens = facts.held_womens.empty() ? profile.womens_title : facts.held_womens;
    facts.woman |= is_woman(profile) || is_woman({facts.held});
    return facts;
}

std::vector<NormTitle> open_titles(const NormFacts& facts) {
    std::vector<NormTitle> titles;
    const auto offer = [&](NormTitle title, bool open,
                           std::initializer_list<std::string_view> as_good) {
        if (open && !one_of(facts.held, as_good) && !one_of(facts.held_womens, as_good)) {
            titles.push_back(title);
        }
    };
    offer(NormTitle::gm, true, {"GM"});
    offer(NormTitle::im, true, {"GM", "IM"});
    offer(NormTitle::wgm, facts.woman, {"GM", "WGM"});
    offer(NormTitle::wim, facts.woman, {"GM", "IM", "WGM", "WIM"});
    return titles;
}

norms::Rules rules_for(NormTitle title, const NormFacts& facts) {
    return {title, facts.pairing.value_or(PairingSystem::swiss), facts.federation, facts.exempt};
}

Norm judge_for(NormTitle title, std::span<const Game> rounds, const NormFacts& facts) {
    norms::Rules rules = rules_for(title, facts);
    Norm norm = norms::judge(rounds, rules);
    if (norm.achieved || facts.barred_hosts.empty()) {
        return norm;
    }
    rules.exempt = true;
    Norm if_exempt = norms::judge(rounds, rules);
    if_exempt.barred_hosts = facts.barred_hosts;
    return std::exchange(if_exempt.achieved, false) ? if_exempt : norm;
}

void doubt_rounds(std::span<const Game> rounds, const NormFacts& facts, Date day, Notes& notes) {
    // A slip such as DEU for GER would count as one more foreign federation.
    const auto doubt_code = [&](const std::string& code) {
        if (!code.empty() && code != no_federation && !is_federation_code(code)) {
            notes.warn(fmt::format(
                "{} is not known as a FIDE code, and counts as a federation of its own.",
                quote(code)));
        }
    };
    doubt_code(facts.federation);
    doubt_code(facts.host);
    for (const Game& game : rounds) {
        if (game.against.unpaired || !norms::why_left_out(game).empty()) {
            continue;
        }
        doubt_code(game.against.profile.federation);
        if (game.against.profile.federation.empty() && !facts.exempt) {
            notes.warn("An opponent whose federation is not known counts for none, which can "
                       "change the verdict on a norm.");
        }
        if (const auto minutes = fide::too_few_minutes(game.timing, fide::minutes_for_a_norm)) {
            notes.warn(fmt::format(
                "The time control gives {} minutes for 60 moves, and a norm needs {} (1.1).{}",
                show_number(*minutes), fide::minutes_for_a_norm,
                fide::exception_for(game.timing, day)));
        }
    }
    if (facts.pairing == PairingSystem::team_championship) {
        notes.add(
            "A team-championship is a World or continental one, where 7 games can do (1.4.1b). For "
            "a league or any other team event, set " KFACTOR_OPTION("pairing") " to team.");
    }
}

bool lacks_return_games(std::span<const Game> rounds, const NormFacts& facts) {
    return facts.pairing == PairingSystem::double_round_robin &&
           std::ranges::any_of(rounds, is_unpaired);
}

bool can_judge(std::span<const Game> rounds, const NormFacts& facts) {
    const auto any_has = [&](std::string Profile::* fact) {
        return std::ranges::any_of(
            rounds, [&](const Game& game) { return !(game.against.profile.*fact).empty(); });
    };
    return rounds.size() <= norms::most_rounds && any_has(&Profile::title) &&
           (facts.exempt || (!facts.federation.empty() && any_has(&Profile::federation)));
}

void add_caveats(Date day, Notes& notes) {
    notes.add(
        "Only the arbiter certifies a norm, and part of the rules is known here at second hand.");
    notes.add("Assumed for a norm: the event is registered, has an IA or FA in charge, two rounds "
              "a day at most and two hours "
              "for 60 moves (1.1); ratings and titles are those of its first day; nothing was "
              "arranged for the player (1.4.2d).");
    if (day < Date{2024, 1, 1}) {
        notes.warn("Norms are judged by the rules of 2024, and this event is older than those.");
    }
}

void add_open_points(const Norm& norm, std::string_view whose, Notes& notes) {
    for (const std::string& point : norm.open_points) {
        notes.warn(fmt::format("{}{}The verdict on {} rests on an open point: {}. Ask the arbiter.",
                               whose, whose.empty() ? "" : ": ", norms::a_norm(norm.title), point));
    }
}

void mention_norms(EventReport& report, const Request& request, const Profile& profile) {
    std::vector<Game> rounds;
    std::ranges::transform(report.rows, std::back_inserter(rounds), &GameRow::game);
    const NormFacts facts = facts_with(request.norm, profile);
    const bool one_event = std::ranges::all_of(rounds, [&](const Game& game) {
        return game.against.unpaired || (game.event.name == rounds.front().event.name &&
                                         game.event.number == rounds.front().event.number);
    });
    if (!report.system->uses("titles") || report.context.speed != Speed::standard || !one_event ||
        !can_judge(rounds, facts) || lacks_return_games(rounds, facts)) {
        return;
    }
    doubt_rounds(rounds, facts, report.context.date, report.notes);
    for (const NormTitle title : open_titles(facts)) {
        Norm norm = judge_for(title, rounds, facts);
        norms::add_outlook(norm, rounds, rules_for(title, facts));
        if (norm.achieved || norm.score_needed) {
            add_open_points(norm, "", report.notes);
            report.norms.push_back(std::move(norm));
        }
    }
    if (!report.norms.empty()) {
        report.notes.add(
            fmt::format("For norms this is taken as a {} event of {}; " KFACTOR_OPTION(
                            "pairing") " and " KFACTOR_OPTION("rounds") " change that.",
                        to_string(facts.pairing.value_or(PairingSystem::swiss)),
                        count_of(rounds.size(), "round")));
        add_caveats(report.context.date, report.notes);
    }
}

} // namespace kfactor::detail
