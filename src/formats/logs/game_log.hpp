#pragma once

#include "formats/logs/count_rows.hpp"
#include "formats/logs/field_rows.hpp"
#include "formats/logs/log_row.hpp"
#include "formats/logs/unread_results.hpp"
#include "formats/readers.hpp"
#include "formats/values/date_column.hpp"

#include <set>
#include <span>
#include <string>
#include <vector>

namespace kfactor::detail {

/// Reads a table of games row by row. The first few thousand wait until they have shown what the
/// columns mean. Two things may need still more: the order of the parts of a date, and whether 0-0
/// is a draw. Rows are held back until those are settled.
class GameLogReader {
public:
    /// The options' columns must be valid.
    explicit GameLogReader(const ReadOptions& options);

    /// Takes trimmed cells. Fails if no header turns up, the columns make no sense, or too many
    /// rows leave the dates open.
    Result<void> add(std::size_t line, std::span<const std::string_view> cells, GameSink& sink);

    /// Delivers the rows held back, and fails if the reading is probably wrong. If their dates are
    /// still ambiguous it fails at once, with an error for the option "date-order"; a copy can
    /// then be given each order in turn.
    Result<void> finish(GameSink& sink);

    const std::vector<DateOrder>& open_date_orders() const { return dates_.orders(); }
    void set_date_order(DateOrder order) { dates_ = DateColumn(order); }

private:
    using Line = std::span<const std::string_view>;

    Result<void> settle_plan(GameSink& sink);
    void take_leading_rows();
    void look_above_header(GameSink& sink) const;
    Result<void> add_planned(std::size_t line, Line cells, GameSink& sink);
    std::string_view date_in(Line cells) const;
    Result<void> release(GameSink& sink);
    Result<void> deliver(std::size_t line, Line cells, const DateReadings& date, GameSink& sink);
    Result<void> deliver_to_field(std::size_t line, Line cells, const DateReadings& date,
                                  GameSink& sink);
    void read_date(Line cells, const DateReadings& date, GameRecord& game,
                   Findings& findings) const;
    Result<bool> is_header_again(std::size_t line, Line cells) const;
    bool is_known(std::string_view name) const;
    bool is_unrelated(Line cells) const;
    std::string flaw_in(const GameRecord& game, Line cells) const;

    std::optional<LogColumns> named_;
    UsableColumns usable_;
    Rows above_header_;
    std::vector<std::string> header_;
    std::size_t sample_size_;
    Rows held_;

    std::optional<LogPlan> plan_;
    std::set<std::string, std::less<>> names_; ///< Of the sample's whole games.
    DateColumn dates_;
    std::string last_date_text_;
    DateReadings last_date_{""};
    bool open_zero_zero_ = false;

    FieldRows field_;
    std::optional<CountRows> counts_;
    std::vector<Seat> seats_;
    Twins twins_;
    UnreadResults unread_results_;
    std::size_t games_ = 0;
    std::size_t without_winner_ = 0;
    Findings damage_; ///< A copy, since a streaming sink gives its findings away.
    Notes remarks_;
};

} // namespace kfactor::detail
