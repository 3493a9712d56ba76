#pragma once

#include "formats/logs/log_plan.hpp"
#include "kfactor/formats/games.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Reading one row of a game log, once its plan is settled.
namespace kfactor::detail {

/// Anything but "no" and its like.
bool marks_draw(std::string_view cell);

/// 3 for "3", "3.1" and "Round 3". 0 for the rest, such as "R16", whose numbers run backwards.
int round_number(std::string_view text);

inline bool has_winner(const std::optional<PairResult>& result) {
    return result && result->status == Status::played && result->white != result->black;
}

/// For the first side and the second; nothing if it cannot be read.
std::optional<PairResult> result_in(const LogPlan& plan, std::span<const std::string_view> cells);

/// Says so if another column contradicts the result that was taken.
void doubt_result(const LogPlan& plan, std::span<const std::string_view> cells,
                  const GameRecord& game, Findings& findings);

/// Fills in what a game can do without. A cell that cannot be read is lost, with a doubt.
void read_details(const LogPlan& plan, std::span<const std::string_view> cells, GameRecord& game,
                  Findings& findings);

/// Fills in the venue, K, season, handicap and margin. Fails if one cannot be read, since the game
/// would be rated wrongly without it.
Result<void> read_terms(const LogPlan& plan, std::span<const std::string_view> cells,
                        GameRecord& game);

/// The players of a game whose sides have further columns. None if those are empty.
void read_partners(const LogPlan& plan, std::span<const std::string_view> cells,
                   const GameRecord& game, std::vector<Seat>& seats);

/// Pairs up the rows that tell of one game from its two sides.
class Twins {
public:
    /// Whether an earlier row, not yet paired, had this game.
    bool is_second(const LogColumns& columns, std::span<const std::string_view> cells,
                   PairResult result);

private:
    std::map<std::u32string, int> unpaired_;
};

} // namespace kfactor::detail
