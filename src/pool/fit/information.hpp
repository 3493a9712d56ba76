#pragma once

#include "pool/fit/tallies.hpp"

#include <Eigen/Core>
#include <Eigen/SparseCholesky>

#include <functional>
#include <memory>
#include <optional>

namespace kfactor::detail::fit {

using Vector = Eigen::VectorXd;

/// Some vectors side by side, with each player's values together in memory.
template <int Width>
using Bundle = Eigen::Matrix<double, Eigen::Dynamic, Width, Eigen::RowMajor>;

/// Is asked now and then, and says whether to go on.
using StillWanted = std::function<bool()>;

/// A sparse Cholesky factor L, with the players in an order that keeps it sparse.
struct Factor {
    using Matrix = Eigen::SparseMatrix<double>;

    Eigen::PermutationMatrix<Eigen::Dynamic> order;
    Eigen::SimplicialLLT<Matrix, Eigen::Upper, Eigen::NaturalOrdering<int>> cholesky;
    double size = 0; ///< How many entries L has.
};

/// The Fisher information of the strengths: the Laplacian of the graph of meetings, in which each
/// has a weight. One player, the ground, is held at zero, which makes it invertible.
class Information {
public:
    Information(const Tallies& tallies, std::uint32_t ground, StillWanted still_wanted);

    /// One for each tally. Call `sum_weights` after changing them.
    std::vector<double> weights;
    void sum_weights();

    std::span<const PairTally> pairs() const { return pairs_; }
    const Vector& diagonal() const { return diagonal_; }
    std::uint32_t ground() const { return ground_; }

    /// By conjugate gradients, which suffice where players mix well. If they prove slow, as on a
    /// chain, a sparse factor guides them. Nothing if they fail, or the still_wanted says to stop.
    /// The targets must add up to zero.
    std::optional<Vector> solve(const Vector& targets, double tolerance);

    /// Before many calls of `solve`: a factor of earlier weights takes several times the steps.
    void refresh_guide();

    /// How many entries the solving has gone through so far.
    double work() const { return work_; }

private:
    /// Whether the pool has proved to be more like a chain than a crowd, and to have a sparse
    /// factor.
    bool is_thin() const { return guide_ && guide_is_whole_; }

    Factor::Matrix lower_triangle(int most_opponents, bool grounded) const;
    std::unique_ptr<Factor> factor_within(int most_opponents) const;
    void find_guide();
    void scale_matrix();
    bool iterate(Vector targets, double tolerance, int most_steps, Vector& found);

    std::span<const PairTally> pairs_;
    std::uint32_t ground_;
    StillWanted still_wanted_;
    Vector diagonal_;
    Vector roots_; ///< Of the diagonal.
    /// With ones on its diagonal, so that the tolerance holds for a player of few games too.
    Factor::Matrix scaled_;
    std::vector<int> opponents_;
    std::unique_ptr<Factor> guide_;
    std::size_t guide_level_ = 0;
    bool guide_is_whole_ = false;
    bool guide_is_fresh_ = false;
    double work_ = 0;
};

inline constexpr int players_at_once = 16;

} // namespace kfactor::detail::fit
