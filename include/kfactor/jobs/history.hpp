#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/jobs/calculation.hpp"
#include "kfactor/jobs/request.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kfactor {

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
};

struct Trend {
    std::vector<CoursePoint> course; ///< The rating at the start and after each change.
    std::optional<CoursePoint> peak;
    std::vector<Form> recent;
    std::vector<Form> by_strength;
};

/// Games that share a rating.
struct Pool {
    Speed speed = Speed::standard;
    std::string variant;
    int played = 0;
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

struct HistoryReport : Calculation {
    FileFacts source;
    std::vector<Period> periods;
    Trend trend;
    std::vector<Pool> pools; ///< All that the file has, of which the report follows one.
    std::vector<TitleProgress> titles;
};

/// One player over time. The default system is FIDE, unless the file is a site's export.
Result<HistoryReport> rate_history(const Request& request, const Document& document);

} // namespace kfactor
