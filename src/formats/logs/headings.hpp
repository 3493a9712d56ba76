#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// What the heading of a log's column may mean. Its values have the last word.
namespace kfactor::detail {

/// Whom a column is about.
enum class Party : std::uint8_t {
    nobody,
    white,
    black,
    first,
    second,
    home,
    away,
    winner,
    loser,
    opponent,
    third, ///< A partner, or a further player.
};

enum class Topic : std::uint8_t {
    unknown,
    name,
    score,
    rating,
    id,
    title,
    change,
    uscf,
    rd,
    result,
    draw,
    date,
    time,
    round,
    event,
    speed,
    site,
    variant,
    rated,
    colour,
    k,
    period,
    handicap,
    neutral,
    season,
    grade,
};

struct Heading {
    Party party = Party::nobody;
    Topic topic = Topic::unknown;
    /// Of two headings that mean the same, the one with less is the surer.
    int vagueness = 0;
    Party partner_of = Party::nobody; ///< The side, if the heading names a further player of one.

    /// Whether it may well mean something else, so that values which do not fit are no surprise.
    bool is_loose() const { return vagueness >= loose; }
    static constexpr int loose = 10;
};

/// Takes a heading apart into words, in any case and with or without separators: "HomeTeam",
/// "elo_weiß", "Счёт 1".
Heading heading_of(std::string_view text);

class Headings {
public:
    explicit Headings(std::span<const std::string_view> cells);

    /// The columns with that meaning, the surest first.
    std::vector<std::size_t> all(Party party, Topic topic) const;

    std::optional<std::size_t> find(Party party, Topic topic) const;

    const Heading& operator[](std::size_t column) const { return headings_[column]; }
    std::size_t size() const { return headings_.size(); }

private:
    std::vector<Heading> headings_;
};

} // namespace kfactor::detail
