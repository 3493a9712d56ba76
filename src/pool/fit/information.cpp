#include "pool/fit/information.hpp"

#include <Eigen/IterativeLinearSolvers>
#include <Eigen/OrderingMethods>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace kfactor::detail::fit {
namespace {

constexpr int any_number = std::numeric_limits<int>::max();
constexpr double most_factor_entries = 2e7;
constexpr double most_factor_work = 5e9;

/// How many entries the factor of an upper triangle would have, by its elimination tree. Eigen
/// would allocate them first. Nothing if they are too many.
std::optional<double> entries_in_factor(const Factor::Matrix& upper) {
    const auto size = static_cast<int>(upper.cols());
    std::vector<int> parent(size, -1);
    std::vector<int> seen_in(size);
    std::vector<int> counts(size);
    double entries = size;
    double work = 0;
    for (int column = 0; column < size; ++column) {
        seen_in[column] = column;
        for (Factor::Matrix::InnerIterator entry(upper, column); entry; ++entry) {
            for (int row = entry.index(); seen_in[row] != column; row = parent[row]) {
                parent[row] = parent[row] < 0 ? column : parent[row];
                seen_in[row] = column;
                work += ++counts[row];
                ++entries;
            }
        }
        if (entries > most_factor_entries || work > most_factor_work) {
            return std::nullopt;
        }
    }
    return entries;
}

/// Hands Eigen the factor, if there is one, as a preconditioner of the scaled matrix.
struct Guidance : Eigen::IdentityPreconditioner {
    const Factor* factor = nullptr;
    const Vector* roots = nullptr;

    Vector solve(const Vector& residuals) const {
        if (factor == nullptr) {
            return residuals;
        }
        const Vector ordered = factor->order * residuals.cwiseProduct(*roots);
        const Vector solved = factor->cholesky.solve(ordered);
        return (factor->order.inverse() * solved).cwiseProduct(*roots);
    }
};

} // namespace

Information::Information(const Tallies& tallies, std::uint32_t ground, StillWanted still_wanted)
    : weights(tallies.pairs.size()), pairs_(tallies.pairs), ground_(ground),
      still_wanted_(std::move(still_wanted)), diagonal_(tallies.players.size()),
      opponents_(tallies.players.size()) {
    for (const PairTally& pair : pairs_) {
        ++opponents_[pair.one];
        ++opponents_[pair.other];
    }
}

void Information::sum_weights() {
    diagonal_.setZero();
    for (std::size_t index = 0; index < pairs_.size(); ++index) {
        diagonal_[pairs_[index].one] += weights[index];
        diagonal_[pairs_[index].other] += weights[index];
    }
    roots_ = diagonal_.cwiseSqrt();
    guide_is_fresh_ = false;
    scale_matrix();
}

/// With only those meetings off its diagonal in which one of the two has few opponents.
Factor::Matrix Information::lower_triangle(int most_opponents, bool grounded) const {
    const auto size = static_cast<int>(diagonal_.size());
    Factor::Matrix lower(size, size);
    lower.reserve(size + (most_opponents == any_number ? std::ssize(pairs_) : 0));
    std::size_t index = 0;
    for (int column = 0; column < size; ++column) {
        lower.startVec(column);
        lower.insertBack(column, column) = diagonal_[column];
        for (int last = column; index < pairs_.size() && std::cmp_equal(pairs_[index].one, column);
             ++index) {
            const PairTally& pair = pairs_[index];
            const auto row = static_cast<int>(pair.other);
            if ((!grounded || (pair.one != ground_ && pair.other != ground_)) &&
                std::min(opponents_[column], opponents_[row]) <= most_opponents) {
                (std::exchange(last, row) == row ? lower.coeffRef(row, column)
                                                 : lower.insertBack(row, column)) -= weights[index];
            }
        }
    }
    lower.finalize();
    return lower;
}

/// Without a guide nobody is held at zero, which saves a crowd half of the steps.
void Information::scale_matrix() {
    Factor::Matrix().swap(scaled_); // so that two are never in memory
    lower_triangle(any_number, guide_ != nullptr).swap(scaled_);
    for (int column = 0; column < scaled_.cols(); ++column) {
        for (Factor::Matrix::InnerIterator entry(scaled_, column); entry; ++entry) {
            entry.valueRef() /= roots_[entry.index()] * roots_[column];
        }
    }
}

std::unique_ptr<Factor> Information::factor_within(int most_opponents) const {
    const Factor::Matrix lower = lower_triangle(most_opponents, true);
    auto factor = std::make_unique<Factor>();
    Eigen::AMDOrdering<int>()(lower.selfadjointView<Eigen::Lower>(), factor->order);
    factor->order = factor->order.inverse().eval();
    Factor::Matrix upper(lower.rows(), lower.cols());
    upper.selfadjointView<Eigen::Upper>() =
        lower.selfadjointView<Eigen::Lower>().twistedBy(factor->order);
    const auto entries = entries_in_factor(upper);
    if (!entries || factor->cholesky.compute(upper).info() != Eigen::Success) {
        return nullptr;
    }
    factor->size = *entries;
    return factor;
}

/// The whole factor if it is affordable; else one for the chains that hang on a crowd.
void Information::find_guide() {
    constexpr std::array levels{any_number, 16, 2, 0};
    constexpr std::size_t most_pairs_to_order = 3'000'000;
    guide_level_ = std::max<std::size_t>(guide_level_, pairs_.size() > most_pairs_to_order ? 1 : 0);
    for (guide_.reset(); guide_level_ < levels.size(); ++guide_level_) {
        guide_ = factor_within(levels[guide_level_]);
        if (guide_) {
            break;
        }
    }
    guide_is_whole_ = guide_level_ == 0;
    guide_is_fresh_ = true;
    scale_matrix();
}

void Information::refresh_guide() {
    if (guide_ && !guide_is_fresh_) {
        find_guide();
    }
}

bool Information::iterate(Vector targets, double tolerance, int most_steps, Vector& found) {
    if (guide_) {
        targets[ground_] = 0;
    } else { // rounding leaves them a sum, for which there is no solution
        targets -= targets.sum() / diagonal_.sum() * diagonal_;
    }
    Eigen::ConjugateGradient<Factor::Matrix, Eigen::Lower, Guidance> solver(scaled_);
    solver.setTolerance(tolerance).setMaxIterations(most_steps);
    solver.preconditioner().factor = guide_.get();
    solver.preconditioner().roots = &roots_;
    const Vector solved = solver.solveWithGuess(targets.cwiseQuotient(roots_).eval(),
                                                found.cwiseProduct(roots_).eval());
    found = solved.cwiseQuotient(roots_).array() - solved[ground_] / roots_[ground_];
    work_ += static_cast<double>(solver.iterations() + 1) *
             (static_cast<double>(pairs_.size()) + (guide_ ? 4 * guide_->size : 0));
    return solver.info() == Eigen::Success;
}

std::optional<Vector> Information::solve(const Vector& targets, double tolerance) {
    constexpr int most_steps = 20'000;
    Vector found = Vector::Zero(targets.size());
    // In rounds, since Eigen cannot be stopped.
    for (int steps = is_thin() ? 20 : 200; steps < most_steps && still_wanted_(); steps *= 2) {
        if (iterate(targets, tolerance, steps, found)) {
            return found;
        }
        if (!guide_is_fresh_) {
            find_guide();
            found.setZero();
        }
    }
    return std::nullopt;
}

} // namespace kfactor::detail::fit
