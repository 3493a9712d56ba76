#pragma once

#include "formats/readers.hpp"
#include "formats/tables/reading.hpp"

#include <string>
#include <unordered_map>
#include <vector>

namespace kfactor::detail {

/// Makes games of the rows of a table whose games have any number of sides. Where each player has a
/// row, the games wait until the end, since the table may be sorted by anything.
class GroupRows {
public:
    explicit GroupRows(UsableColumns usable) : usable_(usable) {}

    /// `game` has the row's line and date. False if the row is no game at all.
    Result<bool> add(const Reading& reading, RowCells cells, GameRecord& game, GameSink& sink);

    Result<void> finish(const Reading& reading, GameSink& sink);

private:
    struct Entry {
        std::string name;
        std::string value;
        std::string team;
        std::string id;
        std::optional<double> rating;
    };

    struct OpenGame {
        std::size_t line = 0;
        Moment when;
        Terms terms;
        std::string season;
        std::string time_control;
        std::vector<Entry> entries;
    };

    /// The games of one name and day, and after which of them each player's next belongs.
    struct Plays {
        std::vector<std::size_t> games;
        std::unordered_map<std::u32string, std::size_t> next_of;
    };

    static Result<std::vector<Entry>> entries_in(const Reading& reading, RowCells cells);
    bool is_summary(const Reading& reading, RowCells cells);
    OpenGame* game_for(const Reading& reading, RowCells cells, const GameRecord& game,
                       Notes& notes);
    void deliver(const Reading& reading, std::span<const Entry> entries, GameRecord game,
                 GameSink& sink) const;

    UsableColumns usable_;
    std::vector<double> totals_;
    std::size_t rows_summed_ = 0;
    std::vector<OpenGame> open_games_;
    std::unordered_map<std::string, Plays> plays_;
    std::string latest_key_;
    std::string latest_label_;
    bool by_player_ = false; ///< One player's plays of an evening stand together.
};

} // namespace kfactor::detail
