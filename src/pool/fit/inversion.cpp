#include "pool/fit/inversion.hpp"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace kfactor::detail::fit {

// A strip of columns at a time, so that it can be stopped.
bool invert_anywhere(double* entries, std::ptrdiff_t size, const ReportShare& progress) {
    using Eigen::Index;
    Eigen::Map<Eigen::MatrixXd> matrix(entries, size, size);
    constexpr Index strip = 96;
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

} // namespace kfactor::detail::fit
