#include "jobs/roster.hpp"

#include "formats/values/values.hpp"
#include "model/choosing.hpp"
#include "model/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace kfactor::detail {
RosterIndex::RosterIndex(const Roster& roster) {
    for (const ListedPlayer& listed : roster.players) {
        by_id_[listed.id].push_back(&listed);
        by_words_[name_words(listed.name)].push_back(&listed);
        std::set<std::u32string> keys{name_key(listed.name)};
        std::ranges::transform(listed.aliases, std::inserter(keys, keys.end()), name_key);
        for (const std::u32string& key : keys) {
            by_key_[key].push_back(&listed);
        }
    }
    by_id_.erase("");
}

RosterIndex::Matches RosterIndex::find(const Entrant& entrant) const {
    // A game log may call its players by their ids.
    for (const std::string& id : {entrant.id, player_id(entrant.name)}) {
        if (by_id_.contains(id)) {
            return by_id_.at(id);
        }
    }
    if (const auto found = by_key_.find(name_key(entrant.name)); found != by_key_.end()) {
        return found->second;
    }
    const auto found = by_words_.find(name_words(entrant.name));
    return found == by_words_.end() ? Matches() : found->second;
}

void apply_listing(const ListedPlayer& listed, Speed speed, Player& player) {
    Player facts = listed.player;
    if (listed.lists && (speed == Speed::rapid || speed == Speed::blitz)) {
        const ListedPlayer::OnList& list = (*listed.lists)[std::to_underlying(speed)];
        player.standard_rating = facts.rating;
        facts.rating = list.rating;
        facts.k = list.k;
    }
    if (listed.states_rating) {
        player.rating = facts.rating;
    }
    for (const auto member :
         {&Player::k, &Player::peak, &Player::floor, &Player::rd, &Player::volatility, &Player::age,
          &Player::fide_rating, &Player::cfc_rating}) {
        player.*member = facts.*member ? facts.*member : player.*member;
    }
    player.past = facts.past;
    for (const auto member : {&Player::games, &Player::birth_year}) {
        player.*member = facts.*member ? facts.*member : player.*member;
    }
}

void apply_roster(const Roster& roster, Speed speed, std::span<Entrant> entrants, Notes& notes) {
    const RosterIndex index(roster);
    std::vector<std::string> absent;
    std::vector<std::string> ambiguous;
    std::vector<std::string> other_id;
    std::vector<std::string> other_rating;
    for (Entrant& entrant : entrants) {
        const auto matches = index.find(entrant);
        if (matches.size() != 1) {
            (matches.empty() ? absent : ambiguous).push_back(entrant.name);
            continue;
        }
        const ListedPlayer& listed = *matches.front();
        const std::optional<double> before = entrant.player.rating;
        apply_listing(listed, speed, entrant.player);
        if (before && before != entrant.player.rating && before != entrant.player.standard_rating) {
            other_rating.push_back(entrant.name);
        }
        if (!entrant.id.empty() && !listed.id.empty() && entrant.id != listed.id) {
            other_id.push_back(entrant.name);
        }
    }
    const auto warn = [&](const std::vector<std::string>& names, std::string_view what) {
        if (!names.empty()) {
            notes.warn(fmt::format("{} {}: {}.", roster.name, what, some_names(names)));
        }
    };
    warn(absent, "does not list these players, who keep the event's figures");
    warn(ambiguous, "lists these names more than once, so they keep the event's figures");
    warn(other_id, "has another id for these players, who are matched by name");
    warn(other_rating,
         "changes the rating of these players (it should be the list of the event's first day)");
}

} // namespace kfactor::detail
