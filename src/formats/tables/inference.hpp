#pragma once

#include "formats/tables/structure.hpp"

#include <string>
#include <vector>

namespace kfactor::detail {

using ColumnList = std::vector<std::size_t>;
using ValueKind = Survey::Kind;

/// Columns are compared pair by pair, so only the first so many are.
inline constexpr std::size_t most_columns_compared = 64;

/// Looks at the columns that nobody has explained, and finds the one that says who won.
class Inference {
protected:
    Inference(const Survey& survey, Meanings& meanings) : survey_(survey), meanings_(meanings) {}

    template <class Test>
    ColumnList columns_where(Test test) const {
        ColumnList columns;
        for (std::size_t column = 0; column < survey_.width(); ++column) {
            if (columns.size() < most_columns_compared && test(column)) {
                columns.push_back(column);
            }
        }
        return columns;
    }

    ColumnList open_columns(ValueKind kind) const;

    std::string key_of(std::size_t column) const;

    /// The heading without its number.
    std::string stem_of(std::size_t column) const;

    void mean(std::size_t column, Role role, std::string_view doubt = "");

    /// How many rows have the same name in `column` as in one of the others.
    std::size_t repeats(std::size_t column, const ColumnList& others) const;

    ColumnList echoes_of(const ColumnList& players) const;

    bool holds_points(std::size_t column) const;

    static bool is_points_or_side(std::string_view cell);

    bool has_points_column() const;

    ColumnList columns_of_words() const;

    /// Gives the sides the columns that are headed like them, and returns those of unknown numbers.
    std::vector<ColumnPair> share_out_pairs(const Reading& reading);

    void find_outcome(const Reading& reading, std::vector<ColumnPair> pairs);

    /// Two unknown headings over names, and nothing that could be a result.
    void guess_winner_and_loser(const ColumnList& players);

    const Survey& survey_;
    Meanings& meanings_;
    std::string doubt_;              ///< The first reason for a guess.
    bool sides_by_position_ = false; ///< Only its place makes one of them the first.
};

} // namespace kfactor::detail
