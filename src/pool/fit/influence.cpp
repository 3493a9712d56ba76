#include "pool/fit/influence.hpp"

#include "pool/fit/estimate.hpp"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace kfactor::detail::fit {
namespace {

using ReportShare = std::function<bool(double)>;
using Eigen::Index;

/// Turns the lower triangle into the inverse of the whole, a strip of columns at a time.
bool invert(Eigen::MatrixXd& matrix, const ReportShare& progress) {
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
            !progress(done(first) / 3)) {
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
        if (!progress((1 + done(first)) / 3)) {
            return false;
        }
    }
    for (Index first = 0; first < size; first += strip) {
        const Index rest = size - first;
        const Index width = std::min(strip, rest);
        const Eigen::MatrixXd columns =
            matrix.bottomRightCorner(rest, rest).transpose().triangularView<Eigen::Upper>() *
            matrix.block(first, first, rest, width);
        matrix.block(first, first, rest, width) = columns;
        matrix.block(first, first, width, rest) = columns.transpose();
        if (!progress((2 + done(first)) / 3)) {
            return false;
        }
    }
    return true;
}

Influences by_inverse(const Information& information, const Vector& shares,
                      const ReportShare& progress) {
    const Index size = information.diagonal().size();
    const auto matrix = std::make_shared<Eigen::MatrixXd>(Eigen::MatrixXd::Zero(size, size));
    matrix->diagonal() = information.diagonal();
    for (std::size_t index = 0; index < information.pairs().size(); ++index) {
        const PairTally& pair = information.pairs()[index];
        if (pair.one != information.ground() && pair.other != information.ground()) {
            (*matrix)(static_cast<Index>(pair.other), static_cast<Index>(pair.one)) -=
                information.weights[index];
        }
    }
    if (!invert(*matrix, progress)) {
        return {};
    }
    matrix->col(information.ground()).setZero();
    return [matrix, origin = Vector(*matrix * shares)](std::span<const std::uint32_t> players) {
        Bundle<players_at_once> columns =
            Bundle<players_at_once>::Zero(origin.size(), players_at_once);
        for (Index column = 0; const std::uint32_t player : players) {
            columns.col(column++) = matrix->col(player) - origin;
        }
        return columns;
    };
}

Influences by_solving(Information& information, const Vector& shares) {
    information.refresh_guide();
    return [&information, shares](
               std::span<const std::uint32_t> players) -> std::optional<Bundle<players_at_once>> {
        Bundle<players_at_once> columns =
            Bundle<players_at_once>::Zero(shares.size(), players_at_once);
        for (Index column = 0; const std::uint32_t player : players) {
            const auto solved =
                information.solve(Vector::Unit(shares.size(), player) - shares, 1e-7);
            if (!solved) {
                return std::nullopt;
            }
            columns.col(column++) = *solved;
        }
        return columns;
    };
}

} // namespace

Influences influences_in(Information& information, const Vector& shares, std::size_t players_wanted,
                         const ReportShare& progress) {
    constexpr double solving_cost = 300; // for a player and a tally, in steps of the inversion
    const auto size = static_cast<double>(shares.size());
    const bool inverts = size <= most_players_with_errors + 1 && // with the prior's average player
                         std::pow(size, 3) < solving_cost * static_cast<double>(players_wanted) *
                                                 static_cast<double>(information.pairs().size());
    return inverts ? by_inverse(information, shares, progress) : by_solving(information, shares);
}

} // namespace kfactor::detail::fit
