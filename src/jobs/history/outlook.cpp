#include "jobs/history/outlook.hpp"

#include "jobs/history/following.hpp"
#include "model/mention.hpp"
#include "systems/fide/k_guide.hpp"
#include "systems/logistic.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace {

/// The rules' K, unless they have to assume something and the file knows better.
double k_now(const HistoryReport& report, int year) {
    const KChoice choice = guide_k(report.after, year);
    const std::optional<double> stated =
        report.after.k ? report.after.k : report.rows.back().game.shown.k;
    const bool knows_better =
        stated == 10 || (stated > 20 && !choice.assumptions.empty() && choice.k > 10 &&
                         !(report.after.birth_year && report.after.games));
    if (!knows_better) {
        return choice.k;
    }
    return stated == 10 ? 10 : 40; // the limit of 700 may have cut it
}

Distance distance_to(double target, const HistoryReport& report, std::optional<double> k) {
    constexpr int usual_games = 20;
    const double now = report.system->published(*report.after.rating);
    Distance distance{target, std::max(target - now, 0.0)};
    int games = 0;
    double opponents = 0;
    for (auto row = report.rows.rbegin(); row != report.rows.rend() && games < usual_games; ++row) {
        games += row->counted ? 1 : 0;
        opponents += row->counted ? *row->game.opponent : 0;
    }
    if (games == 0 || !k) {
        return distance;
    }
    distance.opponent = std::round(opponents / games);
    const double expected = logistic_expectation(now - *distance.opponent);
    distance.net_wins =
        static_cast<int>(std::min(std::ceil(distance.points / (*k * (1 - expected)) - 1e-9), 1e6));
    return distance;
}

} // namespace

void add_outlook(HistoryReport& report, const Request& request) {
    if (!report.after.rating) {
        return;
    }
    std::optional<double> k = request.player.k;
    if (!k && report.system->about().batches.monthly) {
        const Date last =
            std::max(report.rows.back().game.when.date, request.file.until.value_or(request.today));
        k = k_now(report, last.year);
        auto [next, reason] = next_k(report.after, last.year, *k);
        Mentions mentions = unmark(reason);
        report.k_outlook = {*k, next, std::move(reason), std::move(mentions)};
    }
    if (request.event.target) {
        report.target = distance_to(*request.event.target, report,
                                    k && !report.followed ? k : apparent_k(report.rows));
    }
}

} // namespace kfactor::detail
