#pragma once

#include "formats/readers.hpp"
#include "formats/tables/reading.hpp"
#include "formats/tables/survey.hpp"

#include <span>
#include <string>
#include <vector>

namespace kfactor::detail {

/// The rows from which a reading is proposed. Those after them are only checked against it.
inline constexpr std::size_t rows_surveyed = 2000;

/// How many rows may wait for what only later ones can tell.
inline constexpr std::size_t most_rows_held = 100'000;

/// A file's first rows: what stands above its header, the header, and the rows that are wanted.
class Table {
public:
    explicit Table(ReadOptions options) : options_(std::move(options)) {}

    /// Takes rows until it is full, or with `whole` all of them, and closes.
    static Result<Table> of(std::span<const Row> rows, const ReadOptions& options,
                            bool whole = false);

    /// Takes trimmed cells.
    Result<void> add(std::size_t line, RowCells cells);

    /// Whether it has seen enough for a reading.
    bool is_full() const { return is_closed_ && rows.size() >= wanted_; }

    /// Finds the header among the rows so far, if that is still to do.
    Result<void> close();

    /// Whether `--where` keeps the next row. Those that it does not are counted.
    bool keeps(RowCells cells);

    const ReadOptions& options() const { return options_; }

    /// For other roles or words. The header and the rows stay as they are.
    void read_with(ReadOptions options) { options_ = std::move(options); }

    Rows above;
    Row header; ///< Without cells if there is none.
    Rows rows;
    std::size_t filtered_out = 0;
    Notes notes;

private:
    struct Condition {
        std::size_t column = 0;
        std::vector<std::u32string> values;
        bool held = false; ///< In the row before.
    };

    ReadOptions options_;
    std::vector<Condition> conditions_;
    std::size_t wanted_ = rows_surveyed;
    bool is_closed_ = false;
};

/// Of tables with one header, which must outlive it.
Survey survey_of(std::span<const Table* const> tables);

} // namespace kfactor::detail
