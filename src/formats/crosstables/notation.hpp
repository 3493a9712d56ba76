#pragma once

#include "formats/crosstables/wall_chart.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// The cells of a crosstable. Programs differ in the order of a game's parts, and in their letters.
namespace kfactor::detail::crosstable {

enum class Order : std::uint8_t {
    round_robin,    ///< The column is the opponent: "1", "+", or "1 ½" and "1½" for two games.
    opponent_first, ///< "54b1" of chess-results.com, "3:W" of Swiss Perfect, "3 1".
    result_first,   ///< "+W3" and "1 3" of Vega, "W3" of SwissSys, "+ 3B" of Papi.
    colour_first,   ///< "w3+".
};

/// One game's parts, in lower case.
struct GameText {
    int opponent = 0; ///< 0 for none, and in a round robin.
    std::string colour;
    std::string result;
};

/// The games in a cell; nothing if it does not have the order's shape.
std::optional<std::vector<GameText>> split_cell(std::string_view cell, Order order);

/// Whether the cell marks the diagonal of a round robin.
bool is_diagonal(std::string_view cell);

/// "6.5", "6½" or "6x".
std::optional<double> parse_points(std::string_view text);

/// What a table's signs and letters mean, which only all of its games together tell.
class Spelling {
public:
    explicit Spelling(Order order) : order_(order) {}

    void observe(const GameText& game);

    /// The entry's round is left at 0.
    std::optional<ChartEntry> read(const GameText& game) const;

    /// Whether "+" and "-" are games that were played. Beside any other spelling, they are
    /// forfeits.
    bool plays_by_signs() const { return has_signs_ && !has_other_results_; }

private:
    Colour colour_of(std::string_view letter) const;

    Order order_;
    std::set<std::string, std::less<>> colours_;
    bool has_signs_ = false;
    bool has_other_results_ = false;
};

} // namespace kfactor::detail::crosstable
