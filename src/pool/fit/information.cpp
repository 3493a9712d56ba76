#include "pool/fit/information.hpp"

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

} // namespace

Information::Information(const Tallies& tallies, std::uint32_t ground, Pulse pulse)
    : weights(tallies.pairs.size()), pairs_(tallies.pairs), ground_(ground),
      pulse_(std::move(pulse)), diagonal_(tallies.players.size()),
      opponents_(tallies.players.size()) {
    for (const Tally& pair : pairs_) {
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
    guide_is_fresh_ = false;
}

template <int Width>
Bundle<Width> Information::times(const Bundle<Width>& vectors) const {
    Bundle<Width> product = Bundle<Width>::Zero(vectors.rows(), Width);
    for (std::size_t index = 0; index < pairs_.size(); ++index) {
        const Tally& pair = pairs_[index];
        const Eigen::Matrix<double, 1, Width> flow =
            weights[index] * (vectors.row(pair.one) - vectors.row(pair.other));
        product.row(pair.one) += flow;
        product.row(pair.other) -= flow;
    }
    return product;
}

/// Of the matrix with only those meetings off its diagonal in which one of the two has few
/// opponents.
std::unique_ptr<Factor> Information::factor_within(int most_opponents) const {
    const auto size = static_cast<int>(diagonal_.size());
    Factor::Matrix lower(size, size);
    lower.reserve(size);
    std::size_t index = 0;
    for (int column = 0; column < size; ++column) {
        lower.startVec(column);
        lower.insertBack(column, column) = diagonal_[column];
        for (int last = column; index < pairs_.size() && std::cmp_equal(pairs_[index].one, column);
             ++index) {
            const Tally& pair = pairs_[index];
            const auto row = static_cast<int>(pair.other);
            if (pair.one != ground_ && pair.other != ground_ &&
                std::min(opponents_[column], opponents_[row]) <= most_opponents) {
                (std::exchange(last, row) == row ? lower.coeffRef(row, column)
                                                 : lower.insertBack(row, column)) -= weights[index];
            }
        }
    }
    lower.finalize();

    auto factor = std::make_unique<Factor>();
    Eigen::AMDOrdering<int>()(lower.selfadjointView<Eigen::Lower>(), factor->order);
    factor->order = factor->order.inverse().eval();
    Factor::Matrix upper(size, size);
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
}

template <int Width>
Bundle<Width> Information::guided(const Bundle<Width>& residuals) const {
    if (!guide_) {
        return residuals.array().colwise() / diagonal_.array();
    }
    Bundle<Width> result(residuals.rows(), Width);
    for (int column = 0; column < Width; ++column) {
        const Vector ordered = guide_->order * Vector(residuals.col(column));
        const Vector solved = guide_->cholesky.solve(ordered);
        result.col(column) = Vector(guide_->order.inverse() * solved);
    }
    return result;
}

template <int Width>
bool Information::iterate(const Bundle<Width>& targets, double tolerance, int most_steps,
                          Bundle<Width>& found) {
    using Scalars = Eigen::Array<double, 1, Width>;
    const auto dot = [](const Bundle<Width>& one, const Bundle<Width>& other) {
        Scalars sum = Scalars::Zero();
        for (Eigen::Index row = 0; row < one.rows(); ++row) {
            sum += one.row(row).array() * other.row(row).array();
        }
        return sum;
    };
    const auto ratio = [](const Scalars& top, const Scalars& bottom) -> Scalars {
        return (bottom > 0).select(top / bottom, 0);
    };
    const Scalars goal = dot(targets, guided(targets)) * tolerance * tolerance;
    Bundle<Width> residuals = targets - times(found);
    residuals.row(ground_).setZero();
    Bundle<Width> direction = guided(residuals);
    Scalars left = dot(residuals, direction);
    for (int step = 0; !(left <= goal).all(); ++step) {
        if (step == most_steps || !left.allFinite() || !pulse_()) {
            return false;
        }
        Bundle<Width> image = times(direction);
        image.row(ground_).setZero();
        const Scalars length = ratio(left, dot(direction, image));
        found.array() += direction.array().rowwise() * length;
        residuals.array() -= image.array().rowwise() * length;
        const Bundle<Width> advice = guided(residuals);
        const Scalars before = std::exchange(left, dot(residuals, advice));
        direction.array() = advice.array() + direction.array().rowwise() * ratio(left, before);
        work_ += Width * (static_cast<double>(pairs_.size()) + (guide_ ? 4 * guide_->size : 0));
    }
    return true;
}

template <int Width>
std::optional<Bundle<Width>> Information::solve(Bundle<Width> targets, double tolerance) {
    constexpr int most_steps = 20'000;
    targets.row(ground_).setZero();
    Bundle<Width> found = Bundle<Width>::Zero(targets.rows(), Width);
    if (!guide_is_fresh_) {
        if (iterate(targets, tolerance, is_thin() ? 20 : 200, found)) {
            return found;
        }
        if (!pulse_()) {
            return std::nullopt;
        }
        find_guide();
    }
    return iterate(targets, tolerance, most_steps, found) ? std::optional(std::move(found))
                                                          : std::nullopt;
}

template std::optional<Bundle<2>> Information::solve(Bundle<2>, double);
template std::optional<Bundle<players_at_once>> Information::solve(Bundle<players_at_once>, double);

} // namespace kfactor::detail::fit
