#include "pool/directory.hpp"

#include "formats/values/profile.hpp"
#include "formats/values/values.hpp"
#include "model/choosing.hpp"
#include "model/mention.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace kfactor::detail {
namespace {

/// An engine's "FIDE id" can be a word, which says nothing of who is who.
bool ids_differ(const std::string& one, const std::string& other) {
    return all_digits(one) && all_digits(other) && one != other;
}

std::u32string key_of(const Identity& who) {
    std::u32string key = name_key(who.name);
    if (who.look_alikes > 0) { // no name's own key has a space
        key += {U' ', static_cast<char32_t>(who.look_alikes)};
    }
    return key;
}

bool share_a_word(std::string_view one, std::string_view other) {
    const auto words_of_one = name_words(one);
    return std::ranges::find_first_of(words_of_one, name_words(other)) != words_of_one.end();
}

} // namespace

std::vector<Identity> identities_of(std::span<const Entrant> entrants) {
    std::map<std::u32string, int> names;
    std::set<std::string> ids;
    std::vector<Identity> all;
    for (const Entrant& entrant : entrants) {
        // An id on two lines is a stand-in, and tells nothing of the second.
        all.push_back({entrant.name, ids.insert(entrant.id).second ? entrant.id : "",
                       entrant.profile, entrant.player.birth_year, entrant.player.games,
                       names[name_key(entrant.name)]++});
    }
    return all;
}

Directory::Directory(const Roster* roster, const Aliases& aliases)
    : roster_(roster), given_aliases_(aliases) {
    if (roster != nullptr) {
        index_.emplace(*roster);
    }
    for (const auto& [alias, name] : aliases) {
        aliases_[name_key(alias)] = name;
        alias_names_.insert({{name_key(alias), false}, {name_key(name), false}});
    }
}

PlayerNumber Directory::enter(Identity who) {
    if (is_bye_name(who.name)) {
        return no_player;
    }
    if (!alias_names_.empty() && alias_names_.contains(name_key(who.name))) {
        alias_names_[name_key(who.name)] = true;
    }
    const auto rows = rows_for(who);
    const ListedPlayer* row = rows.size() == 1 ? rows.front() : nullptr;

    std::u32string key = key_of(who);
    PlayerNumber number = find(who, key, row);
    const bool is_new = number == no_player;
    if (is_new) {
        number = static_cast<PlayerNumber>(people_.size());
        people_.push_back({who});
    } else {
        add_facts(number, who);
    }
    const bool name_is_new = by_name_.try_emplace(std::move(key), number).second;
    if (is_new && (!name_is_new || who.look_alikes > 0)) {
        namesakes_.push_back(number);
    }
    if (is_new && rows.size() > 1) {
        listed_twice_.push_back(number);
    }
    if (all_digits(who.id)) {
        by_id_.try_emplace(who.id, number);
    }
    if (row != nullptr) {
        give_row(number, row);
    } else if (!is_new && name_is_new && !share_a_word(who.name, people_[number].name)) {
        strangers_.push_back(
            fmt::format("{} and {}", quote(people_[number].name), quote(who.name)));
    }
    if (Person& person = people_[number]; name_is_new && (!is_new || row != nullptr) &&
                                          name_key(who.name) != name_key(listed_name(person))) {
        person.spellings.push_back(std::move(who.name));
    }
    return number;
}

/// Also gives the name and the id their plain form.
RosterIndex::Matches Directory::rows_for(Identity& who) const {
    who.name = without_aliases(tidy_name(who.name));
    who.id = player_id(who.id);
    return index_ ? index_->find(who.id, who.name) : RosterIndex::Matches();
}

void Directory::enter_saved() {
    for (const ListedPlayer& row : roster_->players) {
        if (row.so_far) {
            const auto number = static_cast<PlayerNumber>(people_.size());
            people_.push_back({{row.name, row.id}, &row});
            by_name_.try_emplace(name_key(row.name), number);
            by_row_.try_emplace(&row, number);
            if (all_digits(row.id)) {
                by_id_.try_emplace(row.id, number);
            }
            meetings_.count_games(number,
                                  row.so_far->wins + row.so_far->draws + row.so_far->losses);
        }
    }
}

std::pair<PlayerNumber, Person> Directory::identify(Identity who) const {
    const auto rows = rows_for(who);
    const ListedPlayer* row = rows.size() == 1 ? rows.front() : nullptr;
    const PlayerNumber number = find(who, key_of(who), row);
    return {number, {std::move(who), row}};
}

bool Directory::are_one(const Person& one, const Person& other) {
    if (all_digits(one.id) && all_digits(other.id)) {
        return one.id == other.id;
    }
    return one.listed != nullptr && other.listed != nullptr ? one.listed == other.listed
                                                            : key_of(one) == key_of(other);
}

std::string Directory::without_aliases(std::string name) const {
    // An alias may point at another; the count keeps a circle from going on for ever.
    for (std::size_t steps = 0; steps < aliases_.size(); ++steps) {
        const auto alias = aliases_.find(name_key(name));
        if (alias == aliases_.end()) {
            break;
        }
        name = alias->second;
    }
    return name;
}

PlayerNumber Directory::find(const Identity& who, const std::u32string& key,
                             const ListedPlayer* row) const {
    if (const auto known = by_id_.find(who.id); known != by_id_.end()) {
        return known->second;
    }
    const auto could_be = [&](const Person& person) {
        return !ids_differ(who.id, person.id) &&
               (row == nullptr || person.listed == nullptr || row == person.listed);
    };
    if (const auto known = by_row_.find(row);
        known != by_row_.end() && who.look_alikes == 0 && could_be(people_[known->second])) {
        return known->second;
    }
    const auto known = by_name_.find(key);
    return known != by_name_.end() && could_be(people_[known->second]) ? known->second : no_player;
}

void Directory::add_facts(PlayerNumber number, const Identity& who) {
    Person& person = people_[number];
    person.id = all_digits(person.id) || who.id.empty() ? person.id : who.id;
    person.birth_year = person.birth_year ? person.birth_year : who.birth_year;
    complete(person.profile, who.profile);
}

/// Of two namesakes, the one whose id is in the row has it alone.
void Directory::give_row(PlayerNumber number, const ListedPlayer* row) {
    const auto owns_row = [&](PlayerNumber claimant) {
        return !row->id.empty() && people_[claimant].id == row->id;
    };
    Person& person = people_[number];
    const PlayerNumber holder = by_row_.try_emplace(row, number).first->second;
    if (person.listed == row) { // the row has joined two spellings
        person.name = listed_name(person);
    } else if (holder == number || !owns_row(holder)) {
        people_[holder].listed = owns_row(number) ? nullptr : people_[holder].listed;
        by_row_[row] = owns_row(number) ? number : holder;
        person.listed = row;
    }
}

std::vector<std::string> Directory::unlisted() const {
    std::vector<std::string> names;
    for (PlayerNumber number = 0; roster_ != nullptr && number < people_.size(); ++number) {
        if (people_[number].listed == nullptr &&
            !std::ranges::binary_search(listed_twice_, number)) {
            names.push_back(people_[number].name);
        }
    }
    return names;
}

void Directory::add_doubts(Notes& notes) const {
    const auto names_of = [&](const std::vector<PlayerNumber>& numbers) {
        std::vector<std::string> names;
        std::ranges::transform(numbers, std::back_inserter(names),
                               [&](PlayerNumber number) { return people_[number].name; });
        return some_names(names);
    };
    doubt_aliases(notes);
    if (const auto idle = idle_rows(); !idle.empty()) {
        std::string text = fmt::format("These rows of {} match nobody who played: {}.",
                                       roster_->name, some_names(idle));
        // Beside a player without a row, such a row is likely to be a misspelling.
        unlisted().empty() ? notes.add(std::move(text)) : notes.warn(std::move(text));
    }
    if (!namesakes_.empty()) {
        notes.add(fmt::format("More than one player is called {}. They are rated apart; a game "
                              "that gives only the name goes to the first.",
                              names_of(namesakes_)));
    }
    if (!strangers_.empty()) {
        notes.warn(fmt::format("These have one id, and are rated as one player: {}{}.",
                               strangers_.front(), strangers_.size() > 1 ? ", and others" : ""));
    }
    if (!listed_twice_.empty()) {
        notes.warn(
            fmt::format("{} lists these names more than once, so none of their rows is used: {}.",
                        roster_->name, names_of(listed_twice_)));
    }
    std::vector<PlayerNumber> other_id;
    for (PlayerNumber number = 0; number < people_.size(); ++number) {
        const Person& person = people_[number];
        if (person.listed != nullptr && ids_differ(person.id, person.listed->id)) {
            other_id.push_back(number);
        }
    }
    if (!other_id.empty()) {
        notes.warn(fmt::format("{} has another id for these players, who are matched by name: {}.",
                               roster_->name, names_of(other_id)));
    }
}

void Directory::add_near_misses(Notes& notes) const {
    constexpr std::size_t most_shown = 20;
    if (people_.size() > Meetings::most_players) {
        return;
    }
    std::vector<std::string> names;
    std::ranges::transform(people_, std::back_inserter(names), &Person::name);
    const auto are_apart = [&](std::size_t one, std::size_t other, Likeness likeness) {
        // Nobody makes one slip again and again; and a saved list's players can no longer be
        // joined.
        return meetings_.have_met(one, other) || ids_differ(people_[one].id, people_[other].id) ||
               names[one] == names[other] ||
               (likeness == Likeness::slip && meetings_.has_many_games(one) &&
                meetings_.has_many_games(other)) ||
               (people_[one].so_far() != nullptr && people_[other].so_far() != nullptr);
    };
    const auto pairs = near_misses(names, are_apart);
    std::vector<std::string> shown;
    std::vector<Offer> offers;
    for (auto [kept, merged] : std::span(pairs).first(std::min(pairs.size(), most_shown))) {
        shown.push_back(fmt::format("{} and {}", quote(kept), quote(merged)));
        if (merged.size() > kept.size()) { // the fuller spelling, or the one with accents
            std::swap(kept, merged);
        }
        if ((kept + merged).find_first_of(";=") == std::string::npos) {
            offers.push_back({fmt::format("Merge {} into {}", merged, kept), "aliases",
                              fmt::format("{}={}", merged, kept)});
        }
    }
    if (pairs.size() > most_shown) {
        shown.push_back(fmt::format("and {} more pairs", pairs.size() - most_shown));
    }
    if (!pairs.empty()) {
        notes.warn_and_offer(
            fmt::format(
                "These names are alike, and are rated apart: {}. To join two, give " KFACTOR_OPTION(
                    "aliases") " \"A=B\".",
                fmt::join(shown, "; ")),
            std::move(offers));
    }
}

void Directory::doubt_aliases(Notes& notes) const {
    const auto is_known = [&](const std::string& name) {
        return alias_names_.at(name_key(name)) || (index_ && !index_->find("", name).empty());
    };
    for (const auto& [alias, name] : given_aliases_) {
        if (!alias_names_.at(name_key(alias))) {
            notes.warn_maker(fmt::format("Nobody is called {}, so the alias for {} does nothing.",
                                         quote(alias), quote(name)));
        } else if (!is_known(name) && !is_known(without_aliases(name))) {
            notes.warn(fmt::format("Nobody is called {}, so {} only gets that name.", quote(name),
                                   quote(alias)));
        }
    }
}

std::vector<std::string> Directory::idle_rows() const {
    std::vector<std::string> names;
    for (const ListedPlayer& row :
         roster_ != nullptr ? std::span(roster_->players) : std::span<const ListedPlayer>()) {
        // FIDE's list has everybody, and a name that stands twice has a warning of its own.
        if (!row.states_title && !by_row_.contains(&row) &&
            index_->find(row.id, row.name).size() == 1) {
            names.push_back(row.name.empty() ? row.id : row.name);
        }
    }
    return names;
}

const std::string& listed_name(const Person& person) {
    return person.listed != nullptr && !person.listed->name.empty() ? person.listed->name
                                                                    : person.name;
}

} // namespace kfactor::detail
