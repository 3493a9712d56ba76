#include "pool/fit/spread.hpp"

#include "pool/fit/estimate.hpp"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace kfactor::detail::fit {
namespace {

using Progress = std::function<bool(double)>;
using Eigen::Index;

constexpr double most_work = 4e9;

/// With the information as L times its transpose, the points are the columns of L's inverse.
Spread by_sparse_factor(std::shared_ptr<const Factor> factor, std::uint32_t ground) {
    const auto solved = [factor = std::move(factor), ground](Vector shares) {
        shares[ground] = 0;
        Vector point = factor->order * shares;
        factor->cholesky.matrixL().solveInPlace(point);
        return point;
    };
    return {.blend = solved};
}

/// Turns the lower triangle into the inverse of its Cholesky factor, a strip of columns at a time.
bool invert_factor(Eigen::MatrixXd& matrix, const Progress& progress) {
    constexpr Index strip = 96;
    const Index size = matrix.rows();
    const auto done = [&](Index first) {
        return 1 - std::pow(1 - static_cast<double>(first) / static_cast<double>(size), 3);
    };
    for (Index first = 0; first < size; first += strip) {
        const Index width = std::min(strip, size - first);
        const Index rest = size - first - width;
        Eigen::Ref<Eigen::MatrixXd> corner = matrix.block(first, first, width, width);
        if (Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(corner).info() != Eigen::Success ||
            !progress(done(first) / 2)) {
            return false;
        }
        auto below = matrix.block(first + width, first, rest, width);
        corner.transpose().triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(below);
        matrix.bottomRightCorner(rest, rest).selfadjointView<Eigen::Lower>().rankUpdate(below, -1);
    }
    for (Index first = 0; first < size; first += strip) {
        const Index rest = size - first;
        Eigen::MatrixXd columns = Eigen::MatrixXd::Identity(rest, std::min(strip, rest));
        matrix.bottomRightCorner(rest, rest).triangularView<Eigen::Lower>().solveInPlace(columns);
        matrix.block(first, first, rest, columns.cols()) = columns;
        if (!progress(0.5 + done(first) / 2)) {
            return false;
        }
    }
    return true;
}

std::optional<Spread> by_dense_factor(const Information& information, const Progress& progress) {
    const Index size = information.diagonal().size();
    const auto matrix = std::make_shared<Eigen::MatrixXd>(Eigen::MatrixXd::Zero(size, size));
    matrix->diagonal() = information.diagonal();
    for (std::size_t index = 0; index < information.pairs().size(); ++index) {
        const Tally& pair = information.pairs()[index];
        if (pair.one != information.ground() && pair.other != information.ground()) {
            (*matrix)(static_cast<Index>(pair.other), static_cast<Index>(pair.one)) -=
                information.weights[index];
        }
    }
    if (!invert_factor(*matrix, progress)) {
        return std::nullopt;
    }
    matrix->col(information.ground()).setZero();
    return Spread{[matrix](std::uint32_t player) -> Vector { return matrix->col(player); },
                  [matrix](const Vector& shares) -> Vector { return *matrix * shares; }};
}

/// Random shocks to the meetings, which have the information as their covariance.
Bundle<probes_at_once> shocks(const Information& information, std::mt19937& random) {
    Bundle<probes_at_once> sums =
        Bundle<probes_at_once>::Zero(information.diagonal().size(), probes_at_once);
    for (std::size_t index = 0; index < information.pairs().size(); ++index) {
        const Tally& pair = information.pairs()[index];
        const double size = std::sqrt(information.weights[index]);
        const auto signs = random();
        for (int probe = 0; probe < probes_at_once; ++probe) {
            const double shock =
                size * static_cast<double>(2 * static_cast<int>(signs >> probe & 1U) - 1);
            sums(static_cast<Index>(pair.one), probe) += shock;
            sums(static_cast<Index>(pair.other), probe) -= shock;
        }
    }
    return sums;
}

/// A player's variance given the opponents' strengths is known exactly. Only the variance of the
/// opponents' mean is estimated, and where players mix well that is a small part of the whole.
std::optional<Spread> by_probes(Information& information, const Progress& progress) {
    const Vector& diagonal = information.diagonal();
    const Index size = diagonal.size();
    const Index most =
        std::clamp<Index>(25'000'000 / size / probes_at_once, 1, 32) * probes_at_once;
    const auto means = std::make_shared<Eigen::MatrixXd>(0, size);
    const double work_before = information.work();
    std::mt19937 random(1); // every run must give the same
    for (bool enough = false; !enough;) {
        const auto solved = information.solve(shocks(information, random), 1e-3);
        if (!solved) {
            return std::nullopt;
        }
        const Index probes = means->rows() + probes_at_once;
        means->conservativeResize(probes, size);
        means->bottomRows(probes_at_once) =
            (solved->array() - information.times(*solved).array().colwise() / diagonal.array())
                .transpose();
        const Vector centre = means->rowwise().mean();
        const Eigen::ArrayXd probed =
            (means->colwise() - centre).colwise().squaredNorm().transpose() /
            static_cast<double>(probes);
        const double share = (probed / (probed + diagonal.array().inverse())).mean();
        const double done = std::max((information.work() - work_before) / most_work,
                                     static_cast<double>(probes) / static_cast<double>(most));
        enough = share * doubt_of_probes(static_cast<int>(probes)) < 0.01 || done >= 1;
        if (!progress(std::min(done, 1.0))) {
            return std::nullopt;
        }
    }
    *means /= std::sqrt(static_cast<double>(means->rows()));
    return Spread{[means](std::uint32_t player) -> Vector { return means->col(player); },
                  [means](const Vector& shares) -> Vector { return *means * shares; },
                  [&information, &diagonal](std::uint32_t one, std::uint32_t other) {
                      if (other == no_player) {
                          return 1 / diagonal[one];
                      }
                      return (diagonal[one] + diagonal[other] -
                              2 * information.weight_between(one, other)) /
                             (diagonal[one] * diagonal[other]);
                  },
                  static_cast<int>(means->rows())};
}

} // namespace

std::optional<Spread> spread_of(Information& information, const Progress& progress) {
    const auto size = static_cast<double>(information.diagonal().size());
    const bool can_be_dense = size <= most_players_exactly + 1; // with the prior's average player
    const double most_entries = std::min(size * size / 20, most_work / size - size);
    const auto pairs = static_cast<double>(information.pairs().size());
    if (pairs < most_entries && (information.is_thin() || pairs < 10 * size)) {
        if (auto factor = information.whole_factor(most_entries)) {
            Spread spread = by_sparse_factor(std::move(factor), information.ground());
            spread.point = [blend = spread.blend,
                            players = information.diagonal().size()](std::uint32_t player) {
                return blend(Vector::Unit(players, player));
            };
            return spread;
        }
    }
    return can_be_dense ? by_dense_factor(information, progress) : by_probes(information, progress);
}

} // namespace kfactor::detail::fit
