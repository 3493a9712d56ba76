#pragma once

#include "formats/readers.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/request.hpp"

#include <optional>
#include <span>
#include <vector>

namespace kfactor::detail {

/// A tournament whose entrants have been looked up.
struct Entries : Tournament {
    const Roster* roster = nullptr;
    std::vector<const ListedPlayer*> rows; ///< Each entrant's in the roster, or null.
};

/// Reads the tournament in any kind of file that has one. The entries point into it.
class EntryReader {
public:
    EntryReader(const Document& document, const Request& request, const RosterSource& players)
        : document_(document), request_(request), players_(players) {}

    /// It may be called again for another order of dates; the roster is read once.
    Result<Entries> read(ReadOptions options);

private:
    const System& system() const;
    Result<Entries> from_games(const GameList& games);
    Result<Entries> from_table(Tournament tournament);
    Result<const Roster*> roster_for(std::span<const Entrant> entrants);

    const Document& document_;
    const Request& request_;
    const RosterSource& players_;
    std::optional<Roster> roster_;
};

/// Those whom `wanted` names.
Result<std::vector<std::size_t>> choose_entrants(std::span<const Entrant> entrants,
                                                 std::span<const std::string> wanted);

/// The request's facts hold for everybody, and the roster's for those it lists.
Result<void> complete_entrants(Entries& entries, const Request& request, Speed speed, Notes& notes);

} // namespace kfactor::detail
