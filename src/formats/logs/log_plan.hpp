#pragma once

#include "formats/logs/verdicts.hpp"
#include "formats/readers.hpp"
#include "kfactor/model/notes.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// The one place where a game log's columns get their meaning, from headings and values together.
namespace kfactor::detail {

/// How to read the rows of a game log.
struct LogPlan {
    LogColumns columns;
    /// The best first. The others speak where it is silent, and tell of walkovers.
    std::vector<Verdicts> verdicts;
    bool sides_known = true;   ///< The first side has white, or is at home.
    bool plain_sides = false;  ///< Their columns name neither a colour nor the winner.
    bool rounds_order = false; ///< The rounds give the order of a day's games.
    bool listed_twice = false; ///< Each game has a row for either player.
    bool has_rare_roles = false;
    bool has_terms = false;
    UsableColumns usable;
    Notes notes;
};

/// Whether the headings alone could make a game.
bool is_log_header(std::span<const std::string_view> cells);

/// Whether the header is that of a player and an opponent, so that a game may stand twice.
bool is_by_player(std::span<const std::string_view> header);

/// If the row heads two of white, black and result, the third.
std::string_view missing_role(std::span<const std::string_view> cells);

/// `named` has the roles if the user gave them. Fails if values contradict their role.
Result<LogPlan> plan_log(const Sample& sample, const std::optional<LogColumns>& named,
                         const UsableColumns& usable);

} // namespace kfactor::detail
