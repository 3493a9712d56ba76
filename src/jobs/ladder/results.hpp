#pragma once

#include "jobs/ladder/watch.hpp"
#include "pool/games_by_spelling.hpp"
#include "pool/replay.hpp"

// The parts of a ladder's report, each made from the finished replay.
namespace kfactor::detail {

struct RatedPool {
    const PlayerPool& pool;
    const Replay& replay;
    const ReplayRules& rules;
    const Request& request;
};

/// Who is listed, and where.
struct Ranking {
    std::vector<PlayerNumber> order;
    std::vector<std::size_t> ranks; ///< By the players' numbers; 0 for one who is not listed.
};

/// Ranks the members as they stood at some time. Who is active is judged by the present.
Ranking ranking_of(std::span<const Replay::Member> members, const RatedPool& rated);

/// Fills in the list, the courses, and the record of two.
Result<void> add_list(LadderReport& report, const RatedPool& rated, const Ranking& ranking,
                      Watch& watch);

/// Replays the games once more, for what has happened since the request's day.
Result<void> add_week(LadderReport& report, const RatedPool& rated, const Ranking& ranking);

/// Two who are yet to meet, on neutral ground.
Forecast forecast_between(PlayerNumber one, PlayerNumber other, const RatedPool& rated);

void add_forecasts(LadderReport& report, const RatedPool& rated);

/// For those whom the request names as present. The roster may be null.
Result<void> add_suggestion(LadderReport& report, const RatedPool& rated, const Roster* roster);

/// Replays the games with a range of settings, and fills in the trials and the best of them.
void add_trials(LadderReport& report, const RatedPool& rated);

/// Names the settings, and fails or warns where the games do not suit them.
Result<void> add_settings(LadderReport& report, const RatedPool& rated);

/// Sorts and searches the finished list, as the listing asks.
Result<void> arrange_list(LadderReport& report, const Listing& listing);

} // namespace kfactor::detail
