#pragma once

#include "kfactor/jobs/ladder.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kfactor {

struct FittedPlayer {
    std::size_t rank = 0;
    std::string name;
    std::string id;
    double rating = 0;
    /// One standard error, relative to the anchor or else the mean. None far down a very long list.
    std::optional<double> error;
    std::optional<double> superiority; ///< The chance of being better than the next in rank.
    double games = 0;                  ///< Against others who are fitted.
    double points = 0;
};

struct UnfittedPlayer {
    std::string name;
    std::string id;
    std::string reason;
};

/// Two players, as the first sees it: the one who is not the anchor, or else the better.
struct MatchResult {
    std::string name;
    std::string opponent;
    double wins = 0;
    double draws = 0;
    double losses = 0;
    double difference = 0;
    std::optional<double> error;
    std::optional<double> superiority;
    double low = 0; ///< The ends of the 95% interval.
    double high = 0;
    /// If the games are paired, in how many pairs the first scored 0, ½, 1, 1½ and 2 points.
    std::optional<std::array<double, 5>> pairs;
    std::optional<double> normalised_elo;
};

/// So many standard errors either way make a 95% interval.
inline constexpr double errors_in_interval = 1.959964;

struct FitReport {
    double played = 0;
    double rated = 0;          ///< The games among those who are fitted.
    std::size_t pool_size = 0; ///< Those who are fitted, however many the list shows.
    std::vector<FittedPlayer> players;
    std::vector<UnfittedPlayer> unfitted;
    std::optional<MatchResult> match;
    std::optional<double> home;
    std::optional<double> home_error;
    bool home_fitted = false;
    std::string anchor;
    double start = 0; ///< The anchor's rating or, without one, the mean.
    double prior = 0;
    std::string heading;
    Findings findings;
    Notes notes;
    double paired = 0; ///< Those of the rated games that came in pairs from one opening.
    std::size_t unfitted_count = 0; ///< However many `unfitted` shows.
    std::string selection;          ///< How `players` is sorted and searched, in words, if it is.
};

/// Hears the share of a long calculation that is done, and says whether to go on.
using KeepGoing = std::function<bool(double share)>;

/// The ratings that best explain all games, in any order. `read` gives the ladder its files, as
/// for a ladder of its own, and does not finish it.
Result<FitReport> fit_pool(const Request& request, const std::function<Result<void>(Ladder&)>& read,
                           RosterSource players = {}, const KeepGoing& keep_going = {});

} // namespace kfactor
