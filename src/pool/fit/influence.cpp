#include "pool/fit/influence.hpp"

#include "pool/fit/estimate.hpp"
#include "pool/fit/inversion.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace kfactor::detail::fit {
namespace {

using Eigen::Index;

bool invert(Eigen::MatrixXd& matrix, const ReportShare& progress) {
#ifdef KFACTOR_HAS_AVX2_INVERSION
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return invert_with_avx2(matrix.data(), matrix.rows(), progress);
    }
#endif
    return invert_anywhere(matrix.data(), matrix.rows(), progress);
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
