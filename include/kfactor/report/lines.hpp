#pragma once

#include "kfactor/jobs/event.hpp"
#include "kfactor/jobs/fit.hpp"
#include "kfactor/jobs/game.hpp"
#include "kfactor/jobs/history.hpp"
#include "kfactor/jobs/k.hpp"
#include "kfactor/jobs/ladder.hpp"
#include "kfactor/jobs/norm.hpp"
#include "kfactor/jobs/read.hpp"
#include "kfactor/jobs/tournament.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// Each report's main table, line by line and unrounded: what its CSV holds, without a total.
namespace kfactor::lines {

using Value = std::variant<std::monostate, bool, double, std::string>;

struct Field {
    std::string_view key; ///< As in the JSON.
    Value value;
};

using Fields = std::vector<Field>;

/// The lines of one table have the same keys in the same order.
using Sink = std::function<void(const Fields&)>;

void each(const GameReport& report, const Sink& sink);
void each(const EventReport& report, const Sink& sink);
void each(const KReport& report, const Sink& sink);
void each(const HistoryReport& report, const Sink& sink);
void each(const TournamentReport& report, const Sink& sink);

/// The first that it has of the trials, the suggested games, the courses and the list.
void each(const LadderReport& report, const Sink& sink);

/// The list, and below it those who have no finite rating.
void each(const FitReport& report, const Sink& sink);

/// A line for each condition of each norm.
void each(const NormReport& report, const Sink& sink);

/// A line for each column of each table.
void each(const ReadReport& report, const Sink& sink);

/// One line or, in a pool with teams, a line a player.
void each(const LadderGame& game, const Sink& sink);

} // namespace kfactor::lines
