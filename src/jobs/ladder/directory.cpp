#include "jobs/ladder/directory.hpp"

#include "model/choosing.hpp"
#include "model/names.hpp"

#include <fmt/format.h>

#include <utility>

namespace kfactor::detail {

Directory::Directory(const Request& request, const Roster* roster) : roster_(roster) {
    if (roster != nullptr) {
        index_.emplace(*roster);
    }
    for (const auto& [alias, name] : request.aliases) {
        aliases_[name_key(alias)] = name;
    }
}

std::uint32_t Directory::find(std::string_view spelling) {
    if (is_bye_name(spelling)) {
        return bye;
    }
    Person person{tidy_name(spelling)};
    std::u32string key = name_key(person.name);
    // An alias may point at another; the count keeps a circle from going on for ever.
    for (std::size_t steps = 0; steps < aliases_.size() && aliases_.contains(key); ++steps) {
        person.name = aliases_.at(key);
        key = name_key(person.name);
    }
    const auto matches = index_ ? index_->find({person.name}) : RosterIndex::Matches();
    if (matches.size() == 1) {
        person.listed = matches.front();
        person.name = person.listed->name.empty() ? person.name : person.listed->name;
        // Two listed players may share a name, so the row is the identity.
        key = {U' ', static_cast<char32_t>(person.listed - roster_->players.data())};
    }
    const auto [entry, added] =
        numbers_.try_emplace(std::move(key), static_cast<std::uint32_t>(people_.size()));
    if (added) {
        if (matches.size() > 1) {
            ambiguous_.push_back(person.name);
        }
        people_.push_back(std::move(person));
    }
    return entry->second;
}

void Directory::add_notes(Notes& notes) const {
    if (roster_ == nullptr) {
        return;
    }
    std::vector<std::string> absent;
    for (const Person& person : people_) {
        if (person.listed == nullptr) {
            absent.push_back(person.name);
        }
    }
    if (!absent.empty()) {
        notes.add(fmt::format("No single row of {} fits {}.", roster_->name, some_names(absent)));
    }
    if (!ambiguous_.empty()) {
        notes.warn(
            fmt::format("{} lists these names more than once, so none of their rows is used: {}.",
                        roster_->name, some_names(ambiguous_)));
    }
}

} // namespace kfactor::detail
