#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/calculation.hpp"
#include "kfactor/jobs/request.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kfactor {

/// The cause of an adjustment to the rating that a file shows.
inline constexpr std::string_view own_ratings = "file's own ratings";

/// A rating period; for a system that goes game by game, a calendar month.
struct Period {
    std::string label;
    std::optional<double> rating;
    std::optional<double> k;
    int counted = 0;
    double score = 0;
    std::optional<double> change;
    std::optional<double> new_rating;
};

struct CoursePoint {
    Moment when;
    double rating = 0;
};

/// Score against expectation in some of the games.
struct Form {
    std::string label;
    int games = 0;
    double score = 0;
    double expected = 0;
    bool beyond_chance = false; ///< Luck alone seldom parts score and expectation so far.
};

/// How the played games ended.
struct Outcomes {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int longest_win_streak = 0;
    int longest_unbeaten_streak = 0;
    int longest_losing_streak = 0;
    int streak = 0; ///< Of the last games: so many wins or, if negative, losses.
};

struct Trend {
    std::vector<CoursePoint> course; ///< The rating at the start and after each change.
    std::optional<CoursePoint> peak;
    std::vector<double> outline; ///< The course in a few evenly spaced ratings.
    Outcomes outcomes;
    std::vector<Form> recent;
    std::vector<Form> by_strength;
    std::vector<Form> by_colour;
    std::vector<Form> by_opening; ///< The most played first.
    std::vector<Form> by_event;   ///< The oldest first.
    std::vector<GameRow> best_wins;
};

/// One rating list of one player.
struct HistoryList : Calculation {
    std::string name;
    std::string title; ///< "Lichess blitz"
    Trend trend;
    bool followed = false;  ///< The ratings are the file's own, and not worked out.
    bool estimated = false; ///< If so, the last one is all the same a model's.
    std::string caveat;     ///< What to know of the last rating, or why there is none.
    /// The settings that put this list in the report's place; none for the one that is there.
    std::vector<Offer> choice;
};

/// When K changes next.
struct KOutlook {
    double k = 0;
    std::optional<double> next_k;
    std::string reason;
    Mentions mentions;
};

/// How far off a rating is.
struct Distance {
    double rating = 0;
    double points = 0; ///< 0 if it is reached.
    std::optional<int>
        net_wins; ///< Wins beyond the expected results; none if the games do not tell.
    std::optional<double> opponent; ///< The usual opposition.
};

struct EarnedNorm {
    std::string event;
    Date date;
    Norm norm;
};

/// The way to a title for which there is at least one norm.
struct TitleProgress {
    static constexpr int games_needed = 27; // B.01 1.5.1

    NormTitle title = NormTitle::gm;
    std::vector<EarnedNorm> norms;
    int games = 0;
    int rating_needed = 0;
    bool rating_reached = false;
};

/// One list in detail.
struct HistoryReport : HistoryList {
    FileFacts source;
    std::vector<Period> periods;
    std::vector<HistoryList> pools; ///< Every list of every player, without rows and course.
    std::vector<TitleProgress> titles;
    std::optional<KOutlook> k_outlook;
    std::optional<Distance> target;
    std::optional<Date> until;
    /// The player as an event would find them that begins today, or on the day of `until`.
    Player next;
};

/// Whether the lists are those of more than one player.
inline bool is_of_several(const HistoryReport& report) {
    return std::ranges::any_of(report.pools,
                               [&](const HistoryList& list) { return list.name != report.name; });
}

/// Players over time. A game's list is its site's, or the one that its log names, or else FIDE's.
Result<HistoryReport> rate_history(const Request& request, std::span<const Document> documents,
                                   const RosterSource& players = {});

Result<HistoryReport> rate_history(const Request& request, const Document& document);

} // namespace kfactor
