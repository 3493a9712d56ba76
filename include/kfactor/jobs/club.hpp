#pragma once

#include "kfactor/jobs/history.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

// What a ladder tells a club beyond its list.
namespace kfactor {

/// A player's record against another.
struct Rival {
    std::string name;
    int wins = 0;
    int draws = 0;
    int losses = 0;
};

/// A listed player's games in short.
struct Career {
    std::string form;          ///< The last five results, oldest first, as W, D and L.
    std::vector<double> trend; ///< The rating over the last twenty games.
    std::vector<CoursePoint> course;
    std::vector<Rival> rivals; ///< The most often met first. The last may sum up the rest.
};

/// How a listed player has done since a day.
struct ChangeSince {
    std::optional<double> rating_then; ///< None for a later arrival.
    std::size_t rank_then = 0;         ///< Among those listed now; 0 for none.
    std::size_t place_then = 0;        ///< As a rung's `place`.
    int games_since = 0;
    /// Between the two ratings as they are shown, so that the list adds up from week to week.
    std::optional<double> change;
    std::shared_ptr<const Career> career; ///< Only of the first thousand.
};

struct Upset {
    Date date;
    std::string winner;
    std::string loser;
    double winners_rating = 0;
    double losers_rating = 0;
    double expected = 0; ///< The winner's.
};

/// What has happened since a day.
struct Week {
    Date since;
    std::size_t played = 0;
    std::vector<std::size_t> movers; ///< Places in the list, the greatest gain first.
    std::vector<Upset> upsets;       ///< The least likely first.
};

/// A game that is still to play.
struct Forecast {
    struct Side {
        std::string name; ///< Of partners, "Ann & Bob".
        double rating = 0;
        // The change for each result; of partners, the mean.
        double win = 0;
        double draw = 0;
        double loss = 0;
    };
    Moment when;
    Side white;
    Side black;          ///< Of many sides, all but the first.
    double expected = 0; ///< White's.
};

struct HeadToHead {
    Rival record; ///< The first player's.
    Forecast next;
};

/// Games for those who are present.
struct Suggestion {
    std::vector<Forecast> games;
    std::string sits_out;
    bool split = false; ///< Its one game is between two teams.
};

/// The games whose favourite had a chance within some range.
struct Band {
    double from = 0;
    double to = 0;
    double games = 0;
    double expected = 0; ///< The favourites' mean.
    double scored = 0;
};

/// Settings that were tuned on the earlier games, tried on the later ones.
struct Validation {
    std::size_t tuned_on = 0;
    std::size_t tested_on = 0;
    double k = 0;
    double home = 0;
    double log_loss = 0;
    double brier = 0;
    double untuned_log_loss = 0; ///< With the request's own settings.
    double untuned_brier = 0;
    std::vector<Band> calibration;
};

} // namespace kfactor
