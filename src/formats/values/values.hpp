#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/player.hpp"
#include "kfactor/model/scale.hpp"

#include <optional>
#include <string>
#include <string_view>

// Single values, as people type them into an option or a cell.
namespace kfactor::detail {

/// Up to nine digits and nothing else. Inlined, since g++ returns an optional by way of the stack.
[[gnu::always_inline]] inline std::optional<int> parse_digits(std::string_view text) {
    if (text.empty() || text.size() > 9) {
        return std::nullopt;
    }
    int value = 0;
    for (const char c : text) {
        if (c < '0' || c > '9') {
            return std::nullopt;
        }
        value = value * 10 + (c - '0');
    }
    return value;
}

/// A finite number with a decimal point or comma, and perhaps a sign.
std::optional<double> parse_number(std::string_view text);

Result<double> read_number(std::string_view text, double lowest, double highest);
Result<int> read_whole_number(std::string_view text, int lowest, int highest);

/// A rating, or none for "unrated", "0" and the like.
Result<std::optional<double>> read_rating(std::string_view text);

/// The same on any scale. On one that passes through zero, "0" is a rating.
Result<std::optional<double>> read_rating_on(const Scale& scale, std::string_view text);

/// An RD on any scale.
Result<double> read_deviation_on(const Scale& scale, std::string_view text);

/// The stones received, or given if negative.
Result<int> read_handicap(std::string_view text);

/// The same, or US Chess's "612P4" and "612/4" for a rating that rests on 4 games.
Result<void> read_player_rating(std::string_view text, Player& player, const Scale& scale = {});

/// An opponent's rating. A star after it is FIDE's mark for one that is already limited.
Result<void> read_opponent(std::string_view text, Game& game, const Scale& scale = {});

/// A K-factor: any number above 0, up to a million.
Result<double> read_k(std::string_view text);

Result<double> read_deviation(std::string_view text);
Result<double> read_volatility(std::string_view text);
Result<double> read_age(std::string_view text);
Result<PastResults> read_past(std::string_view text);
Result<int> read_game_count(std::string_view text);
Result<int> read_index(std::string_view text);

/// A year, or a date that holds one.
Result<int> read_birth_year(std::string_view text);

/// The first four digits in a row that can be a year of birth or of play.
std::optional<int> year_in(std::string_view text);

/// An id without leading zeros; empty for "0", which many players share.
std::string player_id(std::string_view text);

Result<Colour> read_colour(std::string_view text);
std::optional<Speed> parse_speed(std::string_view word);

/// US Chess's "regular" and "quick". They are a speed only where one is asked for, not in a title.
std::optional<Speed> parse_uschess_list(std::string_view word);

Result<Speed> read_speed(std::string_view text);

} // namespace kfactor::detail
