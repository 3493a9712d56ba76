#pragma once

#include "jobs/logged_events.hpp"
#include "kfactor/jobs/event.hpp"
#include "kfactor/jobs/history.hpp"
#include "systems/norms/outlook.hpp"

// Title norms, as the jobs share them.
namespace kfactor::detail {

/// The request's facts, completed by what the file says of the player.
NormFacts facts_with(NormFacts facts, const Profile& profile);

/// The titles that the player can earn and does not hold, the highest first.
std::vector<NormTitle> open_titles(const NormFacts& facts);

/// They point into the facts.
norms::Rules rules_for(NormTitle title, const NormFacts& facts);

/// The verdict on the games played. A norm that depends on an unknown host is not `achieved`.
Norm judge_for(NormTitle title, std::span<const Game> rounds, const NormFacts& facts);

/// Warns of what is unknown or odd in games that were judged, and could change a verdict.
void doubt_rounds(std::span<const Game> rounds, const NormFacts& facts, Date day, Notes& notes);

/// Whether the games name enough titles and federations for a verdict.
bool can_judge(std::span<const Game> rounds, const NormFacts& facts);

/// Says who certifies a norm, what is assumed, and that the rules may not be those of the day.
void add_caveats(Date day, Notes& notes);

/// Warns if the verdict rests on an open point. `whose` is empty, or starts the sentence.
void add_open_points(const Norm& norm, std::string_view whose, Notes& notes);

/// Adds the norms that the event has made or has in reach.
void mention_norms(EventReport& report, const Request& request, const Profile& profile);

/// The norms of a history's events. The notes also tell of titles that its ratings earn.
std::vector<TitleProgress> titles_in(const HistoryReport& report, const Request& request,
                                     const Profile& profile, std::span<const Stated> stated,
                                     Notes& notes);

/// Those not yet paired would be taken for new opponents, which a double round robin cannot have.
bool lacks_return_games(std::span<const Game> rounds, const NormFacts& facts);

} // namespace kfactor::detail
