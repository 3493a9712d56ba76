#pragma once

#include "formats/logs/log_columns.hpp"
#include "formats/logs/sample.hpp"
#include "formats/values/results.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

// The columns of a game log that say who won. What "A", "2" or "0-0" means in one of them depends
// on its other values.
namespace kfactor::detail {

/// What the headings say of the two sides.
struct Sides {
    bool are_colours = false;
    bool are_hosts = false;   ///< Home and away.
    bool black_first = false; ///< The column of `black` stands to the left.
    std::string white_key;    ///< The keys of their headings.
    std::string black_key;
    bool away_first = false; ///< The column of the guests stands to the left.
};

/// A result or winner column, or the two columns of scores.
class Verdicts {
public:
    enum class Kind : std::uint8_t { scores, result, winner };

    /// Fails if the values can be read in two ways.
    static Result<Verdicts> learn(Kind kind, const LogColumns& columns, const Sides& sides,
                                  const Sample& sample);

    Kind kind() const { return kind_; }

    /// Nothing if the row's cell cannot be read. An empty one is a game still to play.
    std::optional<PairResult> read(std::span<const std::string_view> cells) const;

    /// The row's cell, or its two scores.
    std::string text_in(std::span<const std::string_view> cells) const;

    /// Why `read` gave nothing.
    std::string complaint(std::span<const std::string_view> cells) const;

    /// Whether only later rows can tell this 0-0 for a draw.
    bool leaves_open(std::span<const std::string_view> cells) const;

    /// Takes notice of a score such as 2-1, among which 0-0 is a draw.
    void observe(std::span<const std::string_view> cells);
    bool holds_scores() const { return holds_scores_; }

private:
    enum class Numbers : std::uint8_t {
        points, ///< The first side's: 1, ½, 0.
        sides,  ///< 1 and 2, with 0 or X for a draw.
        signs,  ///< 1, 0, -1.
        names,  ///< Players are called by numbers.
    };

    Verdicts(Kind kind, const LogColumns& columns, Sides sides);

    std::string_view cell_in(std::span<const std::string_view> cells) const;
    Result<void> learn_numbers(const Sample& sample);
    std::optional<PairResult> read_scores(std::span<const std::string_view> cells) const;
    std::optional<Score> by_name(std::string_view text,
                                 std::span<const std::string_view> cells) const;
    std::optional<Score> by_number(double number) const;
    std::optional<Score> by_side(std::string_view text) const;
    std::optional<PairResult> by_notation(std::string_view text) const;

    Kind kind_;
    LogColumns columns_;
    Sides sides_;
    Numbers numbers_ = Numbers::points;
    bool short_names_ = false; ///< "A" or "2" is a player, not a side.
    bool a_is_away_ = false;
    bool w_is_white_ = false;
    bool holds_scores_ = false;
};

} // namespace kfactor::detail
