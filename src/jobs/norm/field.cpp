#include "jobs/norm/field.hpp"

#include "formats/values/rounds.hpp"
#include "jobs/norm/norms.hpp"
#include "model/federations.hpp"
#include "model/mention.hpp"
#include "model/teams.hpp"
#include "model/text.hpp"
#include "pool/section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace {

/// Puts each game in the place of its round, if the rounds are numbered so that this can be done.
bool place_in_rounds(std::vector<std::vector<Game>>& players, int paired) {
    for (const std::vector<Game>& games : players) {
        std::set<int> numbers;
        for (const Game& game : games) {
            const int round = round_number(game.round);
            if (round < 1 || std::cmp_greater(round, norms::most_rounds) ||
                !numbers.insert(round).second) {
                return false;
            }
        }
    }
    for (std::vector<Game>& games : players) {
        std::vector<Game> rounds(paired, Game{.status = Status::bye});
        for (Game& game : games) {
            const auto round = static_cast<std::size_t>(round_number(game.round));
            rounds.resize(std::max(rounds.size(), round),
                          Game{.status = Status::pending, .against = {.unpaired = true}});
            rounds[round - 1] = std::move(game);
        }
        games = std::move(rounds);
    }
    return true;
}

bool is_at_the_board(const Game& game) {
    return game.status == Status::played || game.status == Status::pending ||
           (game.status == Status::bye && game.score == Score::win);
}

} // namespace

int last_paired_round(const Tournament& tournament) {
    int last = 0;
    for (const Pairing& pairing : tournament.pairings) {
        if (pairing.result.status != Status::bye) {
            last = std::max(last, round_number(pairing.round));
        }
    }
    return last;
}

std::optional<int> rounds_in_all(const Tournament& tournament, const Request& request) {
    const std::optional<int> stated = tournament.origin.rounds;
    const bool is_ahead = stated > last_paired_round(tournament) &&
                          std::ranges::all_of(tournament.pairings, [&](const Pairing& pairing) {
                              return round_number(pairing.round) <= stated;
                          });
    return request.event.rounds || !is_ahead ? request.event.rounds : stated;
}

NormField::NormField(const Tournament& tournament, const Request& request, Notes& notes)
    : tournament_(tournament), facts_(request.norm),
      rounds_(games_by_entrant(tournament.entrants, tournament.pairings)),
      paired_(last_paired_round(tournament)), rounds_known_(place_in_rounds(rounds_, paired_)) {
    facts_.host = facts_.host.empty() ? tournament.origin.host : facts_.host;
    if (!facts_.pairing) {
        facts_.pairing = find_pairing(
            request.event.rounds ? request.event.rounds : tournament.origin.rounds, notes);
        notes.add(fmt::format("For norms the event is taken as a {} event; " KFACTOR_OPTION(
                                  "pairing") " names another kind.",
                              to_string(*facts_.pairing)));
    }
    if (facts_.pairing == PairingSystem::round_robin ||
        facts_.pairing == PairingSystem::double_round_robin) {
        leave_out_pointless_unrated();
    } else if (!rounds_known_) {
        notes.warn("The file does not number the rounds, so its order is taken for theirs.");
    }
    if (!facts_.exempt && facts_.pairing == PairingSystem::swiss) {
        work_out_exemption(notes);
    }
}

NormFacts NormField::facts_of(std::size_t entrant) const {
    return facts_with(facts_, tournament_.entrants[entrant].profile);
}

PairingSystem NormField::find_pairing(std::optional<int> in_all, Notes& notes) const {
    if (is_team_event(tournament_)) {
        return PairingSystem::team;
    }
    const std::size_t players = rounds_.size();
    std::map<std::pair<int, int>, int> meetings;
    bool any_numbered = false;
    for (const Pairing& pairing : tournament_.pairings) {
        any_numbered |= !pairing.round.empty();
        if (pairing.black != Pairing::nobody) {
            ++meetings[std::minmax(pairing.white, pairing.black)];
        }
    }
    const bool all_meet = players > 2 && meetings.size() == players * (players - 1) / 2;
    const auto twice =
        std::ranges::count_if(meetings, [](const auto& pair) { return pair.second > 1; });
    const bool all_will_meet =
        players > 2 && in_all && std::cmp_greater_equal(*in_all + 1, players);
    if (all_will_meet && std::cmp_greater_equal(*in_all, 2 * (players - 1))) {
        return PairingSystem::double_round_robin;
    }
    if (!all_meet && !all_will_meet && (any_numbered || players > norms::most_rounds / 2)) {
        if (!in_all && std::cmp_less_equal(players, 2 * paired_)) {
            notes.warn("With so few players this may be an unfinished round robin, in which a norm "
                       "needs every game. If it is, give " KFACTOR_OPTION(
                           "pairing") " and " KFACTOR_OPTION("rounds") ".");
        }
        return PairingSystem::swiss;
    }
    return 2 * twice > std::ssize(meetings) ? PairingSystem::double_round_robin
                                            : PairingSystem::round_robin;
}

/// 1.4.2b.
void NormField::leave_out_pointless_unrated() {
    for (std::size_t entrant = 0; entrant < rounds_.size(); ++entrant) {
        const bool scored = std::ranges::any_of(rounds_[entrant], [](const Game& game) {
            return game.opponent && (game.status == Status::pending ||
                                     (game.status == Status::played && game.score != Score::loss));
        });
        if (tournament_.entrants[entrant].player.rating || scored) {
            continue;
        }
        for (std::vector<Game>& games : rounds_) {
            for (Game& game : games) {
                game.against.pointless |= game.against.number == entrant + 1;
            }
        }
    }
}

NormField::Guests NormField::guests_of(std::string_view host) const {
    Guests fewest{rounds_.size(), rounds_.size(), rounds_.size()};
    std::vector<std::size_t> regulars;
    for (std::size_t index = 0; index < rounds_.size(); ++index) {
        const Entrant& entrant = tournament_.entrants[index];
        const auto missed = std::ranges::count_if(rounds_[index], [](const Game& game) {
            return !is_at_the_board(game) && game.score != Score::win;
        });
        if (entrant.player.rating && missed <= 1 &&
            !one_of(entrant.profile.federation, {"", "FID", no_federation, host})) {
            regulars.push_back(index);
        }
    }
    for (std::size_t round = 0; std::cmp_less(round, paired_); ++round) {
        std::set<std::string_view> federations;
        std::size_t players = 0;
        std::size_t titled = 0;
        for (const std::size_t index : regulars) {
            if (is_at_the_board(rounds_[index][round])) {
                const Profile& profile = tournament_.entrants[index].profile;
                federations.insert(profile.federation);
                ++players;
                titled += one_of(strongest_title(profile), {"GM", "IM", "WGM", "WIM"}) ? 1 : 0;
            }
        }
        fewest = {std::min(fewest.players, players),
                  std::min(fewest.federations, federations.size()),
                  std::min(fewest.titled, titled)};
    }
    return fewest;
}

/// 1.4.3d.
void NormField::work_out_exemption(Notes& notes) {
    if (!rounds_known_ || paired_ == 0) {
        notes.add(
            "Without numbered rounds, no exemption from the rules on federations can be worked out "
            "(1.4.3d). If the arbiter grants one, give " KFACTOR_OPTION("exempt") ".");
        return;
    }
    const Guests guests = guests_of(facts_.host);
    if (!facts_.host.empty() || !guests.exempt()) {
        facts_.exempt = guests.exempt();
        notes.add(fmt::format("The event is {}exempt from the rules on federations (1.4.3d). Every "
                              "round had at least {} rated players{} "
                              "(20 needed), from {} (3), and {} of them GM, IM, WGM or WIM (10).",
                              facts_.exempt ? "" : "not ", guests.players,
                              facts_.host.empty() ? "" : " from outside " + facts_.host,
                              count_of(guests.federations, "federation"), guests.titled));
        return;
    }
    std::set<std::string> hosts;
    for (const Entrant& entrant : tournament_.entrants) {
        if (is_federation_code(entrant.profile.federation)) {
            hosts.insert(entrant.profile.federation);
        }
    }
    std::ranges::copy_if(hosts, std::back_inserter(facts_.barred_hosts),
                         [&](const std::string& host) { return !guests_of(host).exempt(); });
    facts_.exempt = facts_.barred_hosts.empty();
    if (facts_.exempt) {
        notes.add("The event is exempt from the rules on federations, whoever hosts it (1.4.3d).");
    } else {
        notes.warn(fmt::format(
            "The event is exempt from the rules on federations (1.4.3d) unless its host is {}, and "
            "the file names none. Give it with " KFACTOR_OPTION("host") ".",
            listed(facts_.barred_hosts, "or")));
    }
}

} // namespace kfactor::detail
