#pragma once

#include "kfactor/formats/players.hpp"

#include <map>
#include <span>

namespace kfactor::detail {

/// Finds a roster's rows by id or name. The roster must outlive it.
class RosterIndex {
public:
    using Matches = std::vector<const ListedPlayer*>;

    explicit RosterIndex(const Roster& roster);

    /// The rows with the id; else with the name or alias; else with the name's words.
    Matches find(const std::string& id, const std::string& name) const;

private:
    std::map<std::string, Matches> by_id_;
    std::map<std::u32string, Matches> by_key_;
    std::map<std::vector<std::u32string>, Matches> by_words_;
};

/// The player's entry on the list of that speed, or null if only the usual rating is given.
const ListedPlayer::OnList* list_at(const ListedPlayer& listed, Speed speed);

/// Lays what is listed over what was known of a player.
void apply_listing(const ListedPlayer& listed, Speed speed, Player& player);

} // namespace kfactor::detail
