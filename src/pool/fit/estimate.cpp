#include "pool/fit/estimate.hpp"

#include "model/failure.hpp"
#include "pool/fit/influence.hpp"
#include "pool/fit/noise.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail::fit {
namespace {

constexpr int most_newton_steps = 200;
constexpr double settled = 1e-7;  ///< The last step, which Newton's method squares.
constexpr double safe_step = 1.5; ///< No step that moves every lead by less can overshoot.
constexpr double widest_advantage = 15;
constexpr double most_work_on_errors = 4e9;

/// The best connected, unless there is an average player.
std::uint32_t ground_of(const Tallies& tallies, bool has_average) {
    std::vector<double> games(tallies.players.size());
    for (const PairTally& pair : tallies.pairs) {
        games[pair.one] += pair.games();
        games[pair.other] += pair.games();
    }
    return static_cast<std::uint32_t>(
        (has_average ? games.end() - 1 : std::ranges::max_element(games)) - games.begin());
}

struct Point {
    Vector strengths;
    double home = 0;

    double lead_in(const PairTally& pair) const {
        return strengths[pair.one] - strengths[pair.other] + pair.host * home;
    }
};

class Newton {
public:
    Newton(const Tallies& tallies, const Question& question)
        : tallies_(tallies), question_(question),
          size_(static_cast<Eigen::Index>(tallies.players.size())),
          information_(tallies, ground_of(tallies, question.prior > 0),
                       [this] { return report(share_); }),
          at_{Vector::Zero(size_), question.home} {}

    Result<Estimate> run() {
        for (int count = 0; count < most_newton_steps; ++count) {
            KFACTOR_TRY(const Point step, next_step());
            advance(step);
            if (question_.fit_home && std::abs(at_.home) > widest_advantage) {
                return misuse(
                    "home",
                    "The advantage has no finite value: one side wins wherever it could show.",
                    "Leave out " KFACTOR_OPTION("home") ", or give it as a number.");
            }
            if (std::max(step.strengths.cwiseAbs().maxCoeff(), std::abs(step.home)) < settled) {
                return with_errors();
            }
            share_ += (0.4 - share_) / 4;
        }
        return failure();
    }

private:
    bool report(double share) {
        stopped_ = stopped_ || (question_.progress && !question_.progress(share));
        return !stopped_;
    }

    std::unexpected<Error> failure() const {
        return stopped_
                   ? fail("The fit was stopped.", "")
                   : offering(fail("The fit does not converge.",
                                   "Hold the ratings together with " KFACTOR_OPTION("prior") " 1."),
                              {{"Hold the ratings together", "prior", "1"}});
    }

    bool is_prior(const PairTally& pair) const {
        return question_.prior > 0 && pair.other == size_ - 1;
    }
    double times_of(const PairTally& pair) const { return is_prior(pair) ? question_.prior : 1; }

    /// The advantage borders the matrix, and is taken out of it by its Schur complement.
    Result<Point> next_step() {
        Bundle<2> columns = Bundle<2>::Zero(size_, 2); // the gradient, and the border
        double home_gradient = 0;
        double home_weight = 0;
        for (std::size_t index = 0; index < information_.pairs().size(); ++index) {
            const PairTally& pair = information_.pairs()[index];
            // Both chances are exact even where one of them rounds to 1.
            const double odds = std::exp(std::clamp(at_.lead_in(pair), -300.0, 300.0));
            const double against = 1 / (1 + odds);
            const double chance = odds * against;
            const double surplus = times_of(pair) * (pair.points() * against -
                                                     (pair.games() - pair.points()) * chance);
            const double weight = information_.weights[index] =
                times_of(pair) * pair.games() * chance * against;
            const int host = question_.fit_home ? pair.host : 0;
            columns.row(pair.one) += Eigen::RowVector2d(surplus, host * weight);
            columns.row(pair.other) -= Eigen::RowVector2d(surplus, host * weight);
            home_gradient += host * surplus;
            home_weight += host * host * weight;
        }
        information_.sum_weights();
        const auto solved = information_.solve(columns.col(0), question_.fit_home ? 1e-7 : 1e-4);
        if (!solved) {
            return failure();
        }
        Point step{*solved};
        if (question_.fit_home) {
            const auto following = information_.solve(columns.col(1), 1e-7);
            if (!following) {
                return failure();
            }
            following_home_ = *following;
            home_information_ = home_weight - columns.col(1).dot(following_home_);
            if (home_information_ <= 1e-8 * home_weight) {
                return misuse(
                    "home", "These games cannot tell the advantage from the players' strength.",
                    "It takes players who meet on both grounds. Leave out " KFACTOR_OPTION(
                        "home") ", or give it as a number.");
            }
            step.home = (home_gradient - columns.col(1).dot(step.strengths)) / home_information_;
            step.strengths -= step.home * following_home_;
        }
        return step;
    }

    double log_loss(const Point& point) const {
        double sum = 0;
        for (const PairTally& pair : information_.pairs()) {
            const double lead = point.lead_in(pair);
            const double softened = std::max(lead, 0.0) + std::log1p(std::exp(-std::abs(lead)));
            sum += times_of(pair) * (pair.games() * softened - pair.points() * lead);
        }
        return sum;
    }

    void advance(const Point& step) {
        double widest = 0;
        for (const PairTally& pair : information_.pairs()) {
            widest = std::max(widest, std::abs(step.lead_in(pair)));
        }
        const auto moved = [&](double part) {
            return Point{at_.strengths + part * step.strengths, at_.home + part * step.home};
        };
        // A lead that is flung far out has no weight left to bring it back.
        double part = std::min(1.0, 8 / widest);
        const double before = widest > safe_step ? log_loss(at_) : 0;
        while (part * widest > safe_step && log_loss(moved(part)) >= before) {
            part /= 2;
        }
        at_ = moved(part);
    }

    Result<Estimate> with_errors() {
        const Eigen::Index players = size_ - (question_.prior > 0 ? 1 : 0);
        Vector shares = Vector::Zero(size_);
        if (question_.anchor) {
            shares[*question_.anchor] = 1;
        } else {
            shares.head(players).setConstant(1 / static_cast<double>(players));
        }
        const Vector strengths = at_.strengths.array() - at_.strengths.dot(shares);
        const std::vector<std::uint32_t> order =
            question_.list({strengths.data(), static_cast<std::size_t>(players)});
        Estimate found{.home = at_.home};
        for (const std::uint32_t player : order) {
            found.listed.push_back({player, strengths[player]});
        }
        const Noise noise(tallies_, information_, question_.prior > 0,
                          [this](const PairTally& pair) { return at_.lead_in(pair); });
        if (question_.fit_home) {
            const Noise::Row pulls = Noise::Row::Constant(1 / home_information_);
            Noise::Response response = noise.response(-following_home_ * pulls.matrix(), pulls);
            response.home_target = 1;
            found.home_variance = noise.variances(response)[0];
        }
        if (!add_variances(found, order, shares, noise)) {
            return failure();
        }
        return found;
    }

    bool add_variances(Estimate& found, std::span<const std::uint32_t> order, const Vector& shares,
                       const Noise& noise) {
        const Influences influences =
            influences_in(information_, shares, order.size(),
                          [this](double done) { return report(share_ = 0.4 + 0.3 * done); });
        const double start = share_;
        const double work_before = information_.work();
        const bool is_large = size_ - (question_.prior > 0 ? 1 : 0) > most_players_with_errors;
        // The last of each bundle is there for its neighbour's sake, and opens the next.
        constexpr int fresh = players_at_once - 1;
        for (std::size_t first = 0; first < order.size(); first += fresh) {
            const double spent =
                is_large ? (information_.work() - work_before) / most_work_on_errors : 0;
            if (spent >= 1) {
                break;
            }
            const double done =
                std::max(spent, static_cast<double>(first) / static_cast<double>(order.size()));
            const auto some =
                order.subspan(first, std::min<std::size_t>(players_at_once, order.size() - first));
            auto pulls = influences && report(share_ = start + (0.95 - start) * done)
                             ? influences(some)
                             : std::nullopt;
            if (!pulls) {
                return false;
            }
            add_bundle(std::span(found.listed).subspan(first, some.size()), std::move(*pulls),
                       shares, noise);
        }
        return true;
    }

    void add_bundle(std::span<Estimate::Entry> entries, Bundle<players_at_once> pulls,
                    const Vector& shares, const Noise& noise) const {
        const auto count = static_cast<Eigen::Index>(entries.size());
        Noise::Row home_pulls = Noise::Row::Zero();
        if (question_.fit_home) { // a point also moves the advantage, which the strengths follow
            const double origin = following_home_.dot(shares);
            for (Eigen::Index at = 0; at < count; ++at) {
                home_pulls[at] = (origin - following_home_[entries[at].player]) / home_information_;
                pulls.col(at) -= home_pulls[at] * following_home_;
            }
        }
        Noise::Response response = noise.response(std::move(pulls), home_pulls);
        for (Eigen::Index at = 0; at < count; ++at) {
            response.weighted(entries[at].player, at) += 1;
        }
        response.weighted.colwise() -= shares;
        // A player is part of the mean, and is compared only with the rest of it.
        const Noise::Row own = noise.variances(response, question_.anchor ? 1 : 1 - shares[0]);
        response.subtract_next();
        const Noise::Row to_next = noise.variances(response);
        for (Eigen::Index at = 0; at < count; ++at) {
            entries[at].variance = entries[at].player == question_.anchor ? 0 : own[at];
            entries[at].variance_to_next =
                at + 1 < count ? std::optional(to_next[at]) : std::nullopt;
        }
    }

    const Tallies& tallies_;
    const Question& question_;
    Eigen::Index size_;
    Information information_;
    Point at_;
    Vector following_home_; ///< How far each strength falls as the advantage rises.
    double home_information_ = 0;
    double share_ = 0;
    bool stopped_ = false;
};

} // namespace

Result<Estimate> estimate(const Tallies& tallies, const Question& question) {
    return Newton(tallies, question).run();
}

} // namespace kfactor::detail::fit
