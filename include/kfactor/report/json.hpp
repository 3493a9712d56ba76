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

#include <string>

// Reports as JSON documents. docs/json.md lists the keys.
namespace kfactor {

std::string to_json(const GameReport& report);
std::string to_json(const EventReport& report);
std::string to_json(const KReport& report);
std::string to_json(const HistoryReport& report);
std::string to_json(const TournamentReport& report);
std::string to_json(const LadderReport& report);
std::string to_json(const NormReport& report);
std::string to_json(const FitReport& report);
std::string to_json(const ReadReport& report);

} // namespace kfactor
