#pragma once

#include "pool/directory.hpp"
#include "pool/game_table.hpp"

#include <optional>

// Carrying on from the list that an earlier ladder has saved.
namespace kfactor::detail {

/// Fails if a row is damaged.
Result<void> check_every_row(const Roster& roster);

/// Fails if the list cannot stand for the earlier games, and gives it the aliases' names.
Result<void> fit_saved_list(Roster& roster, const System& system, const Aliases& aliases);

/// Looks out for games that the list has counted already.
class OverlapSearch {
public:
    explicit OverlapSearch(const Roster& roster);

    void see(const GameTable& games, const Directory& directory);

    /// Fails if the games plainly overlap the list's, and warns if they may.
    Result<void> judge(Notes& notes) const;

private:
    std::string name_;
    Date last_day_;
    std::size_t earlier_ = 0;
    std::size_t on_last_day_ = 0;
    std::size_t surely_new_ = 0; ///< Of those two: after the last game of one of its players.
};

} // namespace kfactor::detail
