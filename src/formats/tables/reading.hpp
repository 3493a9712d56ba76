#pragma once

#include "formats/cells.hpp"
#include "formats/tables/role.hpp"
#include "kfactor/model/notes.hpp"
#include "kfactor/model/tournament.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

// All that is needed to turn a table's rows into games. Whoever applies it decides nothing.
namespace kfactor::detail {

using RowCells = std::span<const std::string_view>;

/// The column of each topic, for one side or for the game.
class TopicColumns {
public:
    TopicColumns() { columns_.fill(absent); }

    bool has(Topic topic) const { return (*this)[topic] != absent; }
    std::size_t operator[](Topic topic) const { return columns_[std::to_underlying(topic)]; }
    void set(Topic topic, std::optional<std::size_t> column) {
        columns_[std::to_underlying(topic)] = column.value_or(absent);
    }

    /// Empty if there is no such column.
    [[gnu::always_inline]] std::string_view in(RowCells cells, Topic topic) const {
        return unguarded(cell_at(cells, (*this)[topic]));
    }

private:
    static constexpr std::size_t absent = std::string_view::npos;

    std::array<std::size_t, topics_of_games> columns_{};
};

struct Side : TopicColumns {
    Who who;
    std::vector<std::size_t> partners;
    std::string owner; ///< The player, where a heading names one in place of a cell.
};

/// A word for a result, and what it means for the first side.
struct ResultWord {
    std::string key;
    PairResult meaning;
};

/// A column that says who won, or the two columns of scores.
struct Outcome {
    enum class Kind : std::uint8_t { scores, result, winner, loser };

    Kind kind = Kind::result;
    std::size_t column = 0;
    std::vector<std::size_t> sets; ///< Where each has a column, all of them.
    /// What the user said, then each letter or number that has a meaning in this column.
    std::vector<ResultWord> words;
    std::size_t given_words = 0;
    bool nil_is_draw = false; ///< If not, 0-0 is a double forfeit.
    bool has_chesscom_words = false;
    /// Its commonest values other than names, with their counts.
    std::vector<std::pair<std::string, std::size_t>> seen;
};

struct Reading {
    enum class Shape : std::uint8_t {
        none,           ///< The columns make no game.
        two_sides,      ///< A row is a game between two sides.
        several,        ///< A row is a game between any number.
        row_per_player, ///< Several rows make a game.
        counts,         ///< A row counts the games of a pair.
        own_log,        ///< A row is a game of one player against a rating.
    };

    Shape shape = Shape::none;
    std::vector<std::string> headings; ///< Empty if the table has none.
    std::vector<Side> sides;
    TopicColumns game;
    /// The best first. The others speak where it is silent, and tell of walkovers.
    std::vector<Outcome> outcomes;
    bool low_wins = false;
    /// In a pairing list, a column that only a real opponent fills.
    std::optional<std::size_t> second_number;
    std::optional<DateOrder> date_order; ///< For a file whose own dates leave it open.
    /// Columns of further players that have no side. A row that fills one is no game of two.
    std::vector<std::size_t> strays;
    Notes notes;

    /// What the first side is called: white, home, winner, numbered; or nobody, beside an opponent.
    Party naming() const { return sides.front().who.party; }

    /// The role of each column that has one, from left to right.
    std::vector<std::pair<std::size_t, Role>> roles() const;

    bool takes(std::size_t column) const;

    /// The column's heading in quotes, or else its number.
    std::string label(std::size_t column) const;
};

/// For a message: the heading in quotes, or else the column's number.
std::string column_label(std::string_view heading, std::size_t column);

} // namespace kfactor::detail
