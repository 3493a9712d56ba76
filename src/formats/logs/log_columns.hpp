#pragma once

#include "formats/cells.hpp"
#include "kfactor/model/error.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace kfactor::detail {

/// Which column of a game log plays which role. `white` and `black` are the two sides, whatever
/// the game calls them.
class LogColumns {
public:
    enum Role : std::uint8_t {
        white,
        black,
        result,
        winner,
        loser,
        draw,
        white_score,
        black_score,
        date,
        round,
        white_rating,
        black_rating,
        event,
        speed,
        neutral,
        k,
        season,
        handicap,
        game, ///< Equal in the rows of one game, where each player has a row.
        team,
        // From here on, what few logs have.
        time,
        colour, ///< That of the first side.
        rated,
        site,
        variant,
        white_id,
        black_id,
        white_title,
        black_title,
        white_change,
        black_change,
        white_uscf,
        black_uscf,
        role_count,
    };

    /// The columns of games between any number of sides. Either each player has a row, or each
    /// game.
    struct Field {
        std::vector<std::size_t> players;
        std::vector<std::size_t>
            values;            ///< One for each. Without any, they stand in order of finish.
        bool by_place = false; ///< The values are places, not scores.
    };

    LogColumns() { columns_.fill(absent); }

    /// From roles by position, as in "date,white,black,-,result".
    static Result<LogColumns> from_roles(std::span<const std::string> names);

    static std::string_view name_of(Role role);

    bool has(Role role) const { return columns_[role] != absent; }
    std::size_t operator[](Role role) const { return columns_[role]; }
    void set(Role role, std::optional<std::size_t> column) {
        columns_[role] = column.value_or(absent);
    }

    /// Whether the column has a role.
    bool takes(std::size_t column) const;

    std::string_view cell(std::span<const std::string_view> cells, Role role) const {
        return cell_at(cells, columns_[role]);
    }

    /// Whether the players stand as winner and loser rather than by side.
    bool by_winner() const { return !has(white) || !has(black); }

    /// The roles of the two names.
    Role first() const { return by_winner() ? winner : white; }
    Role second() const { return by_winner() ? loser : black; }

    /// Whether they make a game.
    bool complete() const;

    bool has_field() const { return !field.players.empty(); }
    bool has_partners() const { return !partners[0].empty() || !partners[1].empty(); }

    Field field;
    std::array<std::vector<std::size_t>, 2> partners; ///< Of the first side and the second.

private:
    static constexpr std::size_t absent = std::string_view::npos;

    std::array<std::size_t, role_count> columns_{};
};

} // namespace kfactor::detail
