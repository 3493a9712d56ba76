#pragma once

#include "formats/tables/table.hpp"
#include "formats/tables/unread_results.hpp"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace kfactor::detail {

/// Makes a game of each row of a table with two sides, or says why there is none.
class PairRows {
public:
    /// Looks through the table's rows for what holds for this file alone.
    PairRows(const Reading& reading, const Table& table, GameSink& sink);

    /// `game` has the row's line and date. False if the row is no game at all.
    Result<bool> add(const Reading& reading, RowCells cells, GameRecord& game, GameSink& sink);

    /// Fails if the results were probably misread.
    Result<void> finish(const Reading& reading, GameSink& sink) const;

private:
    bool is_second_row(const Reading& reading, RowCells cells, PairResult result);
    void look_for_second_rows(const Reading& reading, const Table& table, Notes& notes);
    std::optional<PairResult> result_for(const Reading& reading, RowCells cells,
                                         const GameRecord& game);
    bool is_unrelated(const Reading& reading, RowCells cells) const;
    std::string flaw_in(const Reading& reading, const GameRecord& game, RowCells cells) const;
    Result<void> deliver(const Reading& reading, RowCells cells, GameRecord& game, GameSink& sink);
    Result<void> add_partners(const Reading& reading, RowCells cells, GameRecord& game);

    ReadOptions options_;
    std::set<std::string, std::less<>> names_; ///< Of the table's whole games.
    bool has_tags_;
    bool has_terms_;
    bool has_plain_results_; ///< A result in figures means the same in every row.
    std::vector<std::pair<std::string, std::optional<PairResult>>> known_results_;
    std::pair<std::string, int> last_round_; ///< With its rank, which is slow to tell.
    bool listed_twice_ = false;              ///< Each game has a row for either player.
    std::map<std::u32string, int> first_rows_;

    std::vector<Seat> seats_;
    UnreadResults unread_;
    std::size_t games_ = 0;
    std::size_t without_winner_ = 0;
    Findings damage_; ///< A copy, since a streaming sink gives its findings away.
};

} // namespace kfactor::detail
