#pragma once

#include "formats/tables/count_rows.hpp"
#include "formats/tables/group_rows.hpp"
#include "formats/tables/pair_rows.hpp"
#include "formats/values/date_column.hpp"

#include <variant>

namespace kfactor::detail {

/// Applies a reading to a table and to the rows that follow it. Rows are held back only while the
/// order of the parts of their dates is open.
class GameReader {
public:
    /// Reads the rows that the table has.
    static Result<GameReader> start(Table table, Reading reading, GameSink& sink);

    /// Takes trimmed cells.
    Result<void> add(std::size_t line, RowCells cells, GameSink& sink);

    /// Delivers the rows held back, and fails if the reading is probably wrong. If their dates are
    /// still ambiguous it fails at once; a copy can then be given each order in turn.
    Result<void> finish(GameSink& sink);

    const Table& table() const { return table_; }

    /// The likeliest first.
    std::vector<DateOrder> open_date_orders() const;
    void set_date_order(DateOrder order) { dates_ = DateColumn(order); }

private:
    GameReader(Table table, Reading reading, GameSink& sink);

    std::string_view date_in(RowCells cells) const;
    Result<void> add_kept(std::size_t line, RowCells cells, GameSink& sink);
    Result<void> release(GameSink& sink);
    Result<bool> is_header_again(std::size_t line, RowCells cells) const;
    Result<void> deliver(std::size_t line, RowCells cells, const DateReadings& date,
                         GameSink& sink);

    Table table_;
    Reading reading_;
    std::variant<CountRows, GroupRows, PairRows> rows_;
    DateColumn dates_;
    std::string last_date_text_;
    DateReadings last_date_{""};
    std::pair<std::string, Moment> last_day_; ///< The same, where dates order nothing.
    Rows held_;
    std::vector<std::string> other_lines_; ///< The first few that are no games.
};

} // namespace kfactor::detail
