#pragma once

#include "kfactor/jobs/ladder.hpp"

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace kfactor {

/// One player, or partners.
using Names = std::vector<std::string>;

/// A row of a game log: each heading with its text, or with the names of a side.
using LoggedGame = std::vector<std::pair<std::string, Names>>;

/// What a game did to one of its players.
struct PlayerChange {
    std::string name; ///< As the list has it.
    double expected = 0;
    double rating = 0;
    double new_rating = 0;
    std::optional<double> new_rd;
    bool provisional = false;
};

struct RecordedGame {
    std::vector<PlayerChange> players; ///< Side by side, as the row has them.
};

/// A ladder that takes one game at a time and keeps none of them. The default system is textbook
/// Elo. `to_csv` saves it.
class Pool {
public:
    /// `players` is a saved list, or any table of players.
    static Result<Pool> start(const Request& request, RosterSource players = {});

    Pool(Pool&& other) noexcept;
    Pool& operator=(Pool&& other) noexcept;
    ~Pool();

    /// A game that fails changes nothing, and its error has a `code`.
    Result<RecordedGame> record(const LoggedGame& game);

    /// The first side's expected score on neutral ground. Anybody unknown counts as a newcomer.
    Result<double> expected(const Names& one, const Names& other) const;

    Result<LadderReport> list(const Listing& listing = {}) const;

private:
    struct State;
    explicit Pool(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace kfactor
