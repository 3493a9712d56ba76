#pragma once

#include "kfactor/model/norm.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// The tests of B.01 1.4 on one set of games. Article numbers are that regulation's.
namespace kfactor::detail::norms {

struct Limits {
    int performance = 0; ///< 1.4.8
    int average = 0;     ///< 1.4.8a
    int floor = 0;       ///< 1.4.6b
    int rating = 0;      ///< 1.5.3, for the title itself
    std::string_view strong_article;
    std::string_view strong_titles;
};

const Limits& limits_of(NormTitle title);

/// How much an opponent's title counts toward a norm (1.4.5).
enum class Rank : std::uint8_t { none, titled, strong };

Rank rank_of(std::string_view held, NormTitle sought);

/// Our choices on the points that the sources leave open, or the other ones.
struct Reading {
    bool free_round_is_bye = false; ///< 1.4.1c, in a round robin of 9 players
    bool fid_is_russia = false;     ///< 1.4.4
    int strong_shift = 0;           ///< 1.4.5f: more or fewer than half
    bool raise_one_game = false;    ///< 1.4.6c, in a double round robin
    bool exact_percentage = false;  ///< 1.4.8b
};

struct Rules {
    NormTitle title = NormTitle::gm;
    PairingSystem pairing = PairingSystem::swiss;
    std::string_view federation; ///< The player's.
    bool exempt = false;
    Reading reading;
};

/// A game that can count.
struct Bout {
    std::size_t round = 0;
    int rating = 0;
    Rank rank = Rank::none;
    std::string_view federation; ///< Empty if the opponent counts for none.
    std::size_t opponent = 0;    ///< Equal for games whose rating is raised together.
    int halves = 0;
    bool may_be_ignored = false;
};

/// What 1.4.3 to 1.4.5 ask of so many games.
struct Quotas {
    int foreign = 0;
    int most_own = 0;
    int most_other = 0;
    int titled = 0;
    int strong = 0;
};

Quotas quotas_for(int games, const Rules& rules);

/// The least sum of ratings with which the score makes a norm; none if the score is too low.
std::optional<long long> least_rating_sum(int halves, int games, const Rules& rules);

struct Figures {
    int games = 0;
    int halves = 0;
    long long rating_sum = 0; ///< With the lowest opponent raised.
    std::optional<int> raised_from;
    int average = 0;
    int performance = 0;
    int foreign = 0;
    int own = 0;
    int most_of_one = 0;
    int titled = 0;
    int strong = 0;
};

Figures figures_of(std::span<const Bout> games, const Rules& rules);

/// 1.4.3 to 1.4.5.
bool field_passes(const Figures& figures, const Rules& rules);

/// Those, and 1.4.8.
bool passes(const Figures& figures, const Rules& rules);

/// Each of those tests, as found against needed.
std::vector<NormCondition> conditions_of(const Figures& figures, const Rules& rules);

} // namespace kfactor::detail::norms
