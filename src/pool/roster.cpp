#include "pool/roster.hpp"

#include "formats/values/values.hpp"
#include "model/names.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace kfactor::detail {
RosterIndex::RosterIndex(const Roster& roster) {
    for (const ListedPlayer& listed : roster.players) {
        by_id_[listed.id].push_back(&listed);
        // A saved list has every spelling that was ever taken for the player.
        if (!listed.so_far || roster.saved->system.empty()) {
            by_words_[name_words(listed.name)].push_back(&listed);
        }
        std::set<std::u32string> keys{name_key(listed.name)};
        std::ranges::transform(listed.aliases, std::inserter(keys, keys.end()), name_key);
        for (const std::u32string& key : keys) {
            by_key_[key].push_back(&listed);
        }
    }
    by_id_.erase("");
}

RosterIndex::Matches RosterIndex::find(const std::string& id, const std::string& name) const {
    // A game log may call its players by their ids.
    for (const std::string& key : {id, player_id(name)}) {
        if (by_id_.contains(key)) {
            return by_id_.at(key);
        }
    }
    if (const auto found = by_key_.find(name_key(name)); found != by_key_.end()) {
        return found->second;
    }
    const auto found = by_words_.find(name_words(name));
    return found == by_words_.end() ? Matches() : found->second;
}

const ListedPlayer::OnList* list_at(const ListedPlayer& listed, Speed speed) {
    if (speed == Speed::rapid && listed.rapid) {
        return &*listed.rapid;
    }
    return speed == Speed::blitz && listed.blitz ? &*listed.blitz : nullptr;
}

void apply_listing(const ListedPlayer& listed, Speed speed, Player& player) {
    Player facts = listed.player;
    const ListedPlayer::OnList* list = list_at(listed, speed);
    if (list != nullptr) {
        player.standard_rating = facts.rating;
        facts.rating = list->rating;
        facts.k = list->k;
        // The rest is of the standard list.
        facts.peak.reset();
        facts.games.reset();
    }
    if (listed.states_rating || list != nullptr) {
        player.rating = facts.rating;
    }
    for (const auto member :
         {&Player::k, &Player::peak, &Player::floor, &Player::rd, &Player::volatility, &Player::age,
          &Player::fide_rating, &Player::cfc_rating}) {
        player.*member = facts.*member ? facts.*member : player.*member;
    }
    player.past = facts.past;
    for (const auto member : {&Player::games, &Player::birth_year, &Player::index}) {
        player.*member = facts.*member ? facts.*member : player.*member;
    }
}

} // namespace kfactor::detail
