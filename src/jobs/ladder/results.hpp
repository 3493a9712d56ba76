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

/// By the players' numbers, the ranks among those who are neither provisional nor idle on that
/// day, and 0 for the others. The members are as of then.
std::vector<std::size_t> places_in(const Ranking& ranking, std::span<const Replay::Member> members,
                                   const Request& request, Date day,
                                   const std::function<bool(PlayerNumber)>& was_provisional);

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

/// Fails or warns where the settings do not suit the games.
Result<void> check_settings(const RatedPool& rated, std::size_t played, bool has_saved_list,
                            Notes& notes);

/// Names the settings, and explains what needs it.
void add_settings(LadderReport& report, const RatedPool& rated);

/// Those without a game whom a saved list must not forget. The roster may be null.
void add_waiting(LadderReport& report, const RatedPool& rated, const Roster* roster);

/// Sorts and searches the finished list, as the listing asks.
Result<void> arrange_list(LadderReport& report, const Listing& listing);

} // namespace kfactor::detail
