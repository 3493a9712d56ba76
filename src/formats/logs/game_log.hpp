#pragma once

#include "formats/logs/log_columns.hpp"
#include "formats/readers.hpp"
#include "formats/values/date_column.hpp"

#include <span>

namespace kfactor::detail {

/// Reads a table of games row by row. Two things can be told only from later rows: the order of
/// the parts of a date, and whether 0-0 is a draw. Rows are held back until those are settled.
class GameLogReader {
public:
    /// The options' columns must be valid.
    explicit GameLogReader(const ReadOptions& options);

    /// Takes trimmed cells. Fails if no header turns up, or too many rows leave the dates open.
    Result<void> add(std::size_t line, std::span<const std::string_view> cells, GameSink& sink);

    /// Delivers the rows held back. If their dates are still ambiguous it fails instead, with an
    /// error for the option "date-order"; a copy can then be given each order in turn.
    Result<void> finish(GameSink& sink);

    const std::vector<DateOrder>& open_date_orders() const { return dates_.orders(); }
    void set_date_order(DateOrder order) { dates_ = DateColumn(order); }

private:
    bool is_heading(std::span<const std::string_view> cells) const;
    bool must_wait(std::span<const std::string_view> cells);
    Result<PairResult> result_of(std::span<const std::string_view> cells) const;
    Result<void> read_game(std::span<const std::string_view> cells, const DateReadings& date,
                           GameRecord& game) const;
    void deliver(std::size_t line, std::span<const std::string_view> cells,
                 const DateReadings& date, GameSink& sink) const;
    void release(GameSink& sink);

    std::optional<LogColumns> columns_;
    std::size_t width_ = std::string_view::npos; ///< Of the header, if there is one.
    Rows above_header_;
    bool started_ = false;
    DateColumn dates_;
    std::string last_date_text_;
    DateReadings last_date_{""};
    bool holds_scores_ = false; ///< The result column has scores such as 2-1.
    bool open_zero_zero_ = false;
    Rows held_;
};

Result<GameList> read_game_log(const Document& document, const ReadOptions& options);

} // namespace kfactor::detail
