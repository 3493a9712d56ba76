#pragma once

#include "kfactor/formats/document.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// CSV as people type it. Libraries agree on the quotes of RFC 4180, and each misreads others, such
// as those of `"Ace" Miller`, in its own way.
namespace kfactor::detail {

/// Rows that are not empty. Their cells point into `text`.
struct CsvRows {
    struct RowEnd {
        std::size_t line = 0;  ///< On which the row starts.
        std::size_t cells = 0; ///< In this row and those before.
    };
    std::string text;
    std::vector<std::string_view> cells;
    std::vector<RowEnd> rows;

    template <class Take>
    void each(Take take) const {
        std::size_t first = 0;
        for (const RowEnd& row : rows) {
            take(row.line, std::span(cells).subspan(first, row.cells - first));
            first = row.cells;
        }
    }
};

class CsvSplitter {
public:
    /// The name is for messages.
    CsvSplitter(std::string name, char separator) : name_(std::move(name)), separator_(separator) {}

    const std::string& name() const { return name_; }

    /// Replaces `found` with the rows that the chunk completes. An empty chunk ends the text.
    Result<void> split(std::string_view chunk, CsvRows& found);

private:
    std::string name_;
    char separator_;
    std::string open_row_;
    std::size_t line_ = 1;
    bool after_return_ = false;
};

/// Gathers a whole table, within the limits on a document.
class CsvTable {
public:
    CsvTable(std::string name, char separator) : splitter_(std::move(name), separator) {}

    /// False once the table is refused.
    bool feed(std::string_view chunk);
    Result<Rows> finish() &&;

private:
    void split(std::string_view chunk);

    CsvSplitter splitter_;
    CsvRows latest_;
    Result<Rows> rows_;
    std::size_t bytes_ = 0;
    std::size_t cells_ = 0;
};

} // namespace kfactor::detail
