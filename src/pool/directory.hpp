#pragma once

#include "model/near_misses.hpp"
#include "pool/roster.hpp"

#include <tsl/robin_map.h>

#include <cstdint>
#include <deque>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// A player's place in a directory.
using PlayerNumber = std::uint32_t;

/// The opponent in a bye.
inline constexpr PlayerNumber no_player = std::numeric_limits<PlayerNumber>::max();

/// A spelling, and whom it means.
using Aliases = std::vector<std::pair<std::string, std::string>>;

/// A player as a file names them.
struct Identity {
    std::string name;
    std::string id;
    Profile profile;
    std::optional<int> birth_year;
    std::optional<int> games;
    /// Above 0 if the file lists the player apart from so many others of that name or id.
    int look_alikes = 0;
};

/// The entrants of a table, in which every line is another player whatever it says.
std::vector<Identity> identities_of(std::span<const Entrant> entrants);

struct Person : Identity {
    const ListedPlayer* listed = nullptr;
    std::optional<double> first_rating; ///< The earliest that the files give.
    std::vector<std::string> spellings; ///< Those that an id or the roster has joined to the name.

    /// What a saved list says of the player's earlier games, or null.
    const GamesSoFar* so_far() const {
        return listed != nullptr && listed->so_far ? &*listed->so_far : nullptr;
    }
};

/// Who is who, for every job. An id joins two spellings and parts two players of one name.
/// Without one, names that differ only in spacing or case are one player, and so are those that
/// an alias or a row of the roster joins.
class Directory {
public:
    /// The roster may be null, and must outlive the directory.
    explicit Directory(const Roster* roster = nullptr, const Aliases& aliases = {});

    /// The number of the player, who is added if new; `no_player` for a name such as "bye".
    PlayerNumber enter(Identity who);

    /// Adds those of the roster who have games in it, before anybody else.
    void enter_saved();

    /// Whom `enter` would take the player for. The number is `no_player` for one who is new.
    std::pair<PlayerNumber, Person> identify(Identity who) const;

    /// Whether two who are both new would be entered as one.
    static bool are_one(const Person& one, const Person& other);

    std::string without_aliases(std::string name) const;

    std::size_t size() const { return people_.size(); }
    Person& operator[](PlayerNumber number) { return people_[number]; }
    const Person& operator[](PlayerNumber number) const { return people_[number]; }
    auto begin() const { return people_.begin(); }
    auto end() const { return people_.end(); }

    /// Two who have played each other are two, however alike their names.
    void note_meeting(PlayerNumber one, PlayerNumber other) { meetings_.add(one, other); }

    void note_game(PlayerNumber player) { meetings_.count_games(player, 1); }

    /// The names that the roster does not have at all.
    std::vector<std::string> unlisted() const;

    /// Warns wherever the files and the roster leave room to doubt who is who.
    void add_doubts(Notes& notes) const;

    /// Warns of names that may be one player's, and offers to merge them.
    void add_near_misses(Notes& notes) const;

private:
    RosterIndex::Matches rows_for(Identity& who) const;
    PlayerNumber find(const Identity& who, const std::u32string& key,
                      const ListedPlayer* row) const;
    void add_facts(PlayerNumber number, const Identity& who);
    void give_row(PlayerNumber number, const ListedPlayer* row);
    void doubt_aliases(Notes& notes) const;
    std::vector<std::string> idle_rows() const;

    const Roster* roster_;
    std::optional<RosterIndex> index_;
    Aliases given_aliases_;
    tsl::robin_map<std::u32string, std::string> aliases_;
    tsl::robin_map<std::u32string, bool> alias_names_; ///< Whether the files have each of them.

    std::deque<Person> people_;
    tsl::robin_map<std::string, PlayerNumber> by_id_;
    tsl::robin_map<std::u32string, PlayerNumber> by_name_;
    tsl::robin_map<const ListedPlayer*, PlayerNumber> by_row_;
    Meetings meetings_;

    std::vector<PlayerNumber> listed_twice_;
    std::vector<PlayerNumber> namesakes_;
    std::vector<std::string> strangers_; ///< Names that share an id and not a word with another.
};

/// The roster's spelling of the name if there is one, else the files' first.
const std::string& listed_name(const Person& person);

} // namespace kfactor::detail
