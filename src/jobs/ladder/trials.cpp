#include "jobs/ladder/results.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"
#include "pool/tune.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace kfactor::detail {
namespace {

constexpr double widest_home = 400;

struct Attempt {
    double k = 0;
    double home = 0;
    Predictions found;

    /// Of all games. A replay that the formula could not finish is worse than any.
    double mean(double PredictionError::* error) const {
        const double sum = found.early.*error + found.late.*error;
        return std::isnan(sum) ? HUGE_VAL : sum / (found.early.games + found.late.games);
    }
    double log_loss() const { return mean(&PredictionError::log_loss); }
    double early_loss() const { return std::isinf(log_loss()) ? HUGE_VAL : found.early.log_loss; }
};

Attempt attempt(double k, double home, const RatedPool& rated, std::size_t early_games) {
    ReplayRules rules = rated.rules;
    rules.k = k;
    rules.setup.context.tuning.home = home;
    return {k, home, predictions_of(rated.pool, rules, early_games)};
}

/// Moves the advantage, in steps of five points, to where the early games call for no more.
Attempt with_best_home(Attempt best, const RatedPool& rated, std::size_t early_games) {
    for (int step = 0; step < 4 && std::abs(best.found.home_shortfall) >= 2.5; ++step) {
        const double home = std::clamp(std::round((best.home + best.found.home_shortfall) / 5) * 5,
                                       -widest_home, widest_home);
        const Attempt next = attempt(best.k, home, rated, early_games);
        if (next.early_loss() >= best.early_loss()) {
            break;
        }
        best = next;
    }
    return best;
}

Validation validation_of(const Attempt& tuned, const Attempt& untuned, std::size_t early,
                         std::size_t late) {
    const auto games = static_cast<double>(late);
    Validation validation{early,
                          late,
                          tuned.k,
                          tuned.home,
                          tuned.found.late.log_loss / games,
                          tuned.found.late.brier / games,
                          untuned.found.late.log_loss / games,
                          untuned.found.late.brier / games};
    int tenths = 5;
    for (const Tenth& tenth : tuned.found.late_tenths) {
        if (tenth.games > 0) {
            validation.calibration.push_back({tenths / 10.0, (tenths + 1) / 10.0, tenth.games,
                                              tenth.expected / tenth.games,
                                              tenth.scored / tenth.games});
        }
        ++tenths;
    }
    return validation;
}

void add_cautions(LadderReport& report, const PlayerPool& pool) {
    if (report.best_k == report.trials.front().k || report.best_k == report.trials.back().k) {
        report.notes.add(fmt::format(
            "K {} is at the edge of the range tried; " KFACTOR_OPTION("k") " adds another to it.",
            show_number(*report.best_k)));
    }
    if (pool.games.size() < 500) {
        report.notes.add("With fewer than 500 games, the best K is largely chance.");
    }
    if (report.validation && report.validation->log_loss > report.validation->untuned_log_loss) {
        report.notes.add("On the later games, the tuned settings did worse than those set.");
    }
    if (pool.with_own_k > 0) {
        report.notes.warn(fmt::format("The file gives the K of {}, and no trial changes that.",
                                      count_of(pool.with_own_k, "game")));
    }
}

} // namespace

void add_trials(LadderReport& report, const RatedPool& rated) {
    const std::size_t late = rated.pool.games.size() / 5;
    const std::size_t early = rated.pool.games.size() - late;
    const bool has_home = report.system->uses("home") && rated.pool.has_hosts;
    std::vector<Attempt> attempts;
    Attempt untuned;
    for (const double k : std::set<double>{4, 8, 12, 16, 20, 24, 32, 40, 50, 64, 80, *report.k}) {
        const Attempt plain =
            attempts.emplace_back(attempt(k, report.context.tuning.home, rated, early));
        Trial& trial =
            report.trials.emplace_back(k, plain.log_loss(), plain.mean(&PredictionError::brier));
        untuned = k == report.k ? plain : untuned;
        if (has_home) {
            const Attempt& best = attempts.emplace_back(with_best_home(plain, rated, early));
            trial.home = best.home;
            trial.log_loss_at_home = best.log_loss();
        }
    }
    const Attempt best = std::ranges::min(attempts, {}, &Attempt::log_loss);
    report.best_k = best.k;
    report.best_home = has_home ? std::optional(best.home) : std::nullopt;
    if (late > 0) {
        report.validation = validation_of(std::ranges::min(attempts, {}, &Attempt::early_loss),
                                          untuned, early, late);
    }
    add_cautions(report, rated.pool);
}

} // namespace kfactor::detail
