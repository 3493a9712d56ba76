#pragma once

#include "formats/logs/log_plan.hpp"
#include "kfactor/formats/games.hpp"

#include <string>
#include <unordered_map>
#include <vector>

namespace kfactor::detail {

/// Makes games of the rows of a log whose games have any number of sides. Where each player has a
/// row, the games wait until the end, since the table may be sorted by anything.
class FieldRows {
public:
    /// `game` has what the row says apart from its players.
    void add(const LogPlan& plan, std::span<const std::string_view> cells, const GameRecord& game,
             GameSink& sink);

    void finish(const LogPlan& plan, GameSink& sink);

private:
    struct Entry {
        std::string name;
        std::string team;
        std::string value;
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

    OpenGame* game_for(const LogColumns& columns, std::span<const std::string_view> cells,
                       const GameRecord& game, Notes& notes);
    static void deliver(const LogPlan& plan, std::span<const Entry> entries, GameRecord game,
                        GameSink& sink);

    std::vector<OpenGame> open_games_;
    std::unordered_map<std::string, std::size_t> by_key_;
    std::size_t latest_ = 0;
    std::string latest_label_;
};

} // namespace kfactor::detail
