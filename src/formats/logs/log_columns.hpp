#pragma once

#include "formats/cells.hpp"
#include "kfactor/model/error.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {

/// Which column of a game log plays which role.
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

    /// The columns that the row names, if it is the header of a game log.
    static std::optional<LogColumns> from_header(std::span<const std::string_view> cells);

    /// If the row names two of white, black and result, the third.
    static std::string_view missing_from(std::span<const std::string_view> cells);

    /// From roles by position, as in "date,white,black,-,result".
    static Result<LogColumns> from_roles(std::string_view roles);

    bool has(Role role) const { return columns_[role] != absent; }
    std::string_view cell(std::span<const std::string_view> cells, Role role) const {
        return cell_at(cells, columns_[role]);
    }

    /// Whether any role from `site` on has a column.
    bool has_tags() const {
        return std::any_of(columns_.begin() + site, columns_.end(),
                           [](std::size_t column) { return column != absent; });
    }

    /// Whether the players stand as winner and loser rather than by side.
    bool by_winner() const { return !has(white) || !has(black); }

private:
    static constexpr std::size_t absent = std::string_view::npos;

    LogColumns() { columns_.fill(absent); }
    explicit LogColumns(std::span<const std::string> keys);
    bool complete() const;

    std::array<std::size_t, role_count> columns_{};
};

} // namespace kfactor::detail
