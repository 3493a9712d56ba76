#pragma once

#include "formats/cells.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

// The first step of a reading: what kind of values each column holds.
namespace kfactor::detail {

/// Room for the most sides, each with a name and a score.
inline constexpr std::size_t most_table_columns = 2500;

/// Empty columns, which spreadsheets write by the thousand, do not count.
inline bool is_too_wide(std::span<const std::string_view> cells) {
    return cells.size() > most_table_columns &&
           cells.size() - std::ranges::count(cells, "") > most_table_columns;
}

/// How many of a column's cells say something, and how many of those pass a test.
struct Share {
    std::size_t filled = 0;
    std::size_t fitting = 0;
    std::string_view misfit; ///< The first that does not.

    bool mostly() const { return 2 * fitting > filled; }

    /// More than a slip.
    bool contradicted() const { return filled - fitting > std::max<std::size_t>(fitting, 1); }
};

/// A table's first rows. It does not own their text.
class Survey {
public:
    enum class Kind : std::uint8_t {
        empty,
        dates,
        numbers,
        results, ///< Of both sides, as in 1-0 or 6-3 7-5.
        text,
    };

    /// Without rows, a reading goes by the header alone.
    explicit Survey(Cells header, std::vector<Cells> rows = {});

    const Cells& header() const { return header_; }
    const std::vector<Cells>& rows() const { return rows_; }
    std::size_t width() const { return kinds_.size(); }

    bool holds(std::size_t column, Kind kind) const {
        return (column < width() ? kinds_[column] : Kind::empty) == kind;
    }

    std::size_t filled(std::size_t column) const { return column < width() ? filled_[column] : 0; }

    /// The column's different values, each with its count, the commonest first.
    std::vector<std::pair<std::string_view, std::size_t>> values(std::size_t column) const;

    template <class Test>
    Share share(std::size_t column, Test test) const {
        Share counts;
        for (const Cells& cells : rows_) {
            if (const std::string_view cell = unguarded(cell_at(cells, column)); !is_blank(cell)) {
                const bool fits = test(cell);
                counts.misfit = fits || !counts.misfit.empty() ? counts.misfit : cell;
                counts.fitting += fits ? 1 : 0;
                ++counts.filled;
            }
        }
        return counts;
    }

    template <class Test>
    std::size_t count_rows(Test test) const {
        return static_cast<std::size_t>(std::ranges::count_if(rows_, test));
    }

private:
    Cells header_;
    std::vector<Cells> rows_;
    std::vector<Kind> kinds_;
    std::vector<std::size_t> filled_;
};

Survey::Kind kind_of_value(std::string_view cell);

} // namespace kfactor::detail
