#pragma once

#include "jobs/history/people.hpp"

// From a player's games to rating lists, with each game once and in playing order.
namespace kfactor::detail {

/// The key in a report's `skipped`.
inline constexpr std::string_view outside_dates = "outside the dates";

struct Pick {
    std::uint32_t source = 0;
    std::uint32_t index = 0;
    bool casual = false; ///< It only shows how the rating stood.
};

struct RatingList {
    /// Where its ratings come from.
    enum class Ratings : std::uint8_t { rules, site, log };

    const Subject* subject = nullptr;
    std::string name; ///< The player's or, where files that name nobody disagree, a file's.
    const System* system = nullptr;
    bool system_stated = false; ///< By the files.
    Speed speed = Speed::standard;
    bool speed_overruled = false; ///< The request's stands in place of the games'.
    std::string variant;
    Ratings ratings = Ratings::rules;
    std::vector<Pick> games;
    int rated = 0;  ///< Games that are not casual.
    int shown = 0;  ///< Those of them within the request's dates.
    int played = 0; ///< Those of them that were played.

    OwnGame own_game(const Pick& pick) const {
        return subject->sources[pick.source].game(pick.index);
    }
    Game game(const Pick& pick) const { return own_game(pick).game; }
};

/// Every subject's lists, the largest of each first. What is left out goes into their findings.
std::vector<RatingList> lists_of(Subjects& subjects, const Request& request);

/// Whether the game is within the request's dates, as one without a date is.
bool is_shown(Date day, const FileOptions& file);

} // namespace kfactor::detail
