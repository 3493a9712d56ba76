#include "pool/fit/estimate.hpp"

#include "model/failure.hpp"
#include "pool/fit/spread.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::detail::fit {
namespace {

constexpr int most_newton_steps = 200;
constexpr double settled = 1e-7;  ///< The last step, which Newton's method squares.
constexpr double safe_step = 1.5; ///< No step that moves every lead by less can overshoot.
constexpr double widest_advantage = 15;

/// The best connected, unless there is an average player.
std::uint32_t ground_of(const Tallies& tallies, bool has_average) {
    std::vector<double> games(tallies.players.size());
    for (const Tally& pair : tallies.pairs) {
        games[pair.one] += pair.games();
        games[pair.other] += pair.games();
    }
    return static_cast<std::uint32_t>(
        (has_average ? games.end() - 1 : std::ranges::max_element(games)) - games.begin());
}

struct Point {
    Vector strengths;
    double home = 0;

    double lead_in(const Tally& pair) const {
        return strengths[pair.one] - strengths[pair.other] + pair.host * home;
    }
};

class Newton {
public:
    Newton(const Tallies& tallies, const Question& question)
        : question_(question), size_(static_cast<Eigen::Index>(tallies.players.size())),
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
        return stopped_ ? fail("The fit was stopped.", "")
                        : fail("The fit does not converge.",
                               "Hold the ratings together with " KFACTOR_OPTION("prior") " 1.");
    }

    bool is_prior(const Tally& pair) const {
        return question_.prior > 0 && pair.other == size_ - 1;
    }
    double times_of(const Tally& pair) const { return is_prior(pair) ? question_.prior : 1; }

    /// The advantage borders the matrix, and is taken out of it by its Schur complement.
    Result<Point> next_step() {
        Bundle<2> columns = Bundle<2>::Zero(size_, 2); // the gradient, and the border
        double home_gradient = 0;
        double home_weight = 0;
        double spread = 0;
        double draws = 0;
        for (std::size_t index = 0; index < information_.pairs().size(); ++index) {
            const Tally& pair = information_.pairs()[index];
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
            spread += is_prior(pair) ? 0 : weight;
            draws += is_prior(pair) ? 0 : pair.draws;
        }
        dispersion_ = 1 - draws / 4 / spread;
        information_.sum_weights();
        const auto solved = information_.solve(columns, question_.fit_home ? 1e-7 : 1e-4);
        if (!solved) {
            return failure();
        }
        Point step{solved->col(0)};
        if (question_.fit_home) {
            following_home_ = solved->col(1);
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
        for (const Tally& pair : information_.pairs()) {
            const double lead = point.lead_in(pair);
            const double softened = std::max(lead, 0.0) + std::log1p(std::exp(-std::abs(lead)));
            sum += times_of(pair) * (pair.games() * softened - pair.points() * lead);
        }
        return sum;
    }

    void advance(const Point& step) {
        double widest = 0;
        for (const Tally& pair : information_.pairs()) {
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
        share_ = 0.4;
        const auto spread = spread_of(
            information_, [this](double done) { return report(share_ = 0.4 + 0.55 * done); });
        if (!spread) {
            return failure();
        }
        const Eigen::Index players = size_ - (question_.prior > 0 ? 1 : 0);
        Vector shares = Vector::Zero(size_);
        if (question_.anchor) {
            shares[*question_.anchor] = 1;
        } else {
            shares.head(players).setConstant(1 / static_cast<double>(players));
        }
        const Vector strengths = at_.strengths.array() - at_.strengths.dot(shares);
        // What is unknown of the advantage is one more direction in which the points lie apart.
        const Vector sway = question_.fit_home
                                ? Vector((following_home_.array() - following_home_.dot(shares)) /
                                         std::sqrt(home_information_))
                                : Vector::Zero(size_);
        const Vector origin = spread->blend(shares);
        Estimate found{.home = at_.home,
                       .home_variance = question_.fit_home ? 1 / home_information_ : 0,
                       .dispersion = dispersion_};
        Vector last;
        double probed = 0;
        for (const std::uint32_t player :
             question_.list({strengths.data(), static_cast<std::size_t>(players)})) {
            Vector point = spread->point(player);
            if (!found.listed.empty()) {
                Estimate::Entry& above = found.listed.back();
                above.variance_to_next = (point - last).squaredNorm() +
                                         spread->beside(above.player, player) +
                                         std::pow(sway[player] - sway[above.player], 2);
            }
            Estimate::Entry& entry = found.listed.emplace_back(player, strengths[player]);
            if (player != question_.anchor) {
                const double distance = (point - origin).squaredNorm();
                entry.variance = distance +
                                 spread->beside(player, question_.anchor.value_or(no_player)) +
                                 std::pow(sway[player], 2);
                probed += distance / entry.variance;
            }
            last = std::move(point);
            if (found.listed.size() % 1024 == 0 && !report(share_)) {
                return failure();
            }
        }
        if (spread->probes > 0 && !found.listed.empty()) {
            found.doubt =
                probed / static_cast<double>(found.listed.size()) * doubt_of_probes(spread->probes);
        }
        return found;
    }

    const Question& question_;
    Eigen::Index size_;
    Information information_;
    Point at_;
    Vector following_home_; ///< How far each strength falls as the advantage rises.
    double home_information_ = 0;
    double dispersion_ = 1;
    double share_ = 0;
    bool stopped_ = false;
};

} // namespace

Result<Estimate> estimate(const Tallies& tallies, const Question& question) {
    return Newton(tallies, question).run();
}

} // namespace kfactor::detail::fit
