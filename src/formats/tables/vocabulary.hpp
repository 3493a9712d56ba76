#pragma once

#include "formats/tables/role.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What the heading of a column may mean, in any kind of table.
namespace kfactor::detail {

struct Heading : Role {
    /// Of two headings that mean the same, the one with less is the surer.
    int vagueness = 0;

    /// Whether it may well mean something else, so that values which do not fit are no surprise.
    bool is_loose() const { return vagueness >= loose; }
    static constexpr int loose = 10;
};

/// Takes a heading apart into words, in any case and with or without separators: "HomeTeam",
/// "elo_weiß", "Счёт 1".
Heading heading_of(std::string_view text);

/// The same in a table with a row for each player, where "RD" is no round and "id" no game's.
Heading player_heading_of(std::string_view text);

/// Equal for headings that differ only in case, spaces and punctuation.
std::u32string key_of_heading(std::string_view text);

/// What is left of a heading that begins or ends with a word for a score: "Mia" of "MiaScore".
std::optional<std::string_view> beside_score_word(std::string_view text);

/// The columns with that meaning, the surest first.
std::vector<std::size_t> columns_of(std::span<const Heading> headings, Who who, Topic topic);

std::optional<std::size_t> column_of(std::span<const Heading> headings, Who who, Topic topic);

} // namespace kfactor::detail
