#pragma once

#include "formats/cells.hpp"
#include "formats/logs/headings.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// A log's header and the rows that its columns are judged by. It does not own their text.
struct Sample {
    Cells header; ///< Empty if there is none.
    std::vector<Cells> rows;

    /// How many of a column's cells say something, and how many of those pass a test.
    struct Fit {
        std::size_t filled = 0;
        std::size_t fitting = 0;
        std::string_view misfit; ///< The first that does not.

        bool mostly() const { return 2 * fitting > filled; }

        /// More than a slip.
        bool contradicted() const { return filled - fitting > std::max<std::size_t>(fitting, 1); }
    };

    template <class Test>
    Fit fit(std::size_t column, Test test) const {
        Fit counts;
        for (const Cells& cells : rows) {
            if (const std::string_view cell = cell_at(cells, column); !is_blank(cell)) {
                const bool fits = test(cell);
                counts.misfit = fits || !counts.misfit.empty() ? counts.misfit : cell;
                counts.fitting += fits ? 1 : 0;
                ++counts.filled;
            }
        }
        return counts;
    }

    /// The column's heading in quotes, or else its number.
    std::string label(std::size_t column) const;
};

/// The note that says which column was taken for what.
class ColumnNote {
public:
    explicit ColumnNote(const Sample& sample) : sample_(sample) {}

    void add(std::string_view role, std::optional<std::size_t> column);

    std::string text() const;

private:
    const Sample& sample_;
    std::vector<std::pair<std::size_t, std::string>> items_;
};

/// Whether the text is a date, and no mere count or code that could pass for one.
bool is_plainly_a_date(std::string_view text);

/// The first of the columns whose values are dates. Fails if a heading that leaves no doubt
/// stands over something else.
Result<std::optional<std::size_t>> choose_date_column(const Sample& sample,
                                                      const Headings& headings);

/// Fails if the column holds something other than dates.
Result<void> check_dates(const Sample& sample, std::size_t column);

} // namespace kfactor::detail
