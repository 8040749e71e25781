#include "geometry/splines/least_moves.h"

#include <algorithm>
#include <utility>

#include <Eigen/SparseCholesky>

namespace formwright {
namespace {

using Matrix = Eigen::SparseMatrix<double>;

/// Solves the equations that have one mobile point, and takes them out, until none is left. That
/// settles most drags. Returns false if one is left with no mobile point and is not satisfied.
bool substitute(std::vector<MoveEquation>& equations, std::vector<double>& mobilities,
                std::vector<Vec3>& moves, double tolerance) {
    bool satisfiable = true;
    const auto settle = [&](const MoveEquation& equation) {
        const Share* mobile = nullptr;
        Vec3 missing = equation.sum;
        for (const Share& share : equation.shares) {
            if (mobilities[share.index] == 0) {
                missing -= share.weight * moves[share.index];
            } else if (std::exchange(mobile, &share) != nullptr) {
                return false;
            }
        }
        if (mobile == nullptr) {
            satisfiable = satisfiable && missing.norm() <= tolerance;
        } else {
            moves[mobile->index] = missing / mobile->weight;
            mobilities[mobile->index] = 0;
        }
        return true;
    };
    // A long chain would take a sweep for each link, and is left to the factorisation.
    constexpr int mostSweeps = 8;
    for (int sweep = 0; sweep < mostSweeps && satisfiable; ++sweep) {
        if (std::erase_if(equations, settle) == 0) {
            break;
        }
    }
    return satisfiable;
}

/// The least x with Ax = b is A'y, where AA'y = b. A slightly heavier diagonal makes that solvable
/// when rows depend on each other, and refinement takes the error out again.
Eigen::MatrixX3d leastSolution(const Matrix& matrix, const Eigen::MatrixX3d& sums) {
    const Matrix transposed = matrix.transpose();
    Eigen::SimplicialLDLT<Matrix> factors;
    factors.setShift(1e-30, 1 + 1e-13);
    factors.compute(matrix * transposed);
    Eigen::MatrixX3d solution = Eigen::MatrixX3d::Zero(matrix.cols(), 3);
    Eigen::MatrixX3d missing = sums;
    for (double error = INFINITY; factors.info() == Eigen::Success && missing.norm() < error / 2;) {
        error = missing.norm();
        const Eigen::MatrixX3d multipliers = factors.solve(missing);
        solution += transposed * multipliers;
        missing = sums - matrix * solution;
    }
    return solution;
}

}  // namespace

std::optional<std::vector<Vec3>> leastMoves(std::vector<MoveEquation> equations,
                                            std::vector<double> mobilities, double tolerance) {
    std::vector<Vec3> moves(mobilities.size(), Vec3::Zero());
    if (!substitute(equations, mobilities, moves, tolerance)) {
        return std::nullopt;
    }
    if (equations.empty()) {
        return moves;
    }
    std::vector<Eigen::Triplet<double>> entries;
    Eigen::MatrixX3d sums(equations.size(), 3);
    for (int row = 0; row < std::ssize(equations); ++row) {
        Vec3 missing = equations[row].sum;
        for (const auto& [index, weight] : equations[row].shares) {
            missing -= weight * moves[index];
            if (mobilities[index] > 0) {
                entries.emplace_back(row, index, weight * std::sqrt(mobilities[index]));
            }
        }
        sums.row(row) = missing;
    }
    Matrix matrix(std::ssize(equations), std::ssize(mobilities));
    matrix.setFromTriplets(entries.begin(), entries.end());
    const Eigen::MatrixX3d solution = leastSolution(matrix, sums);
    const Eigen::MatrixX3d errors = sums - matrix * solution;
    if (!(errors.array().abs() <= tolerance).all()) {
        return std::nullopt;
    }
    for (int index = 0; index < std::ssize(moves); ++index) {
        moves[index] += std::sqrt(mobilities[index]) * solution.row(index).transpose();
    }
    return moves;
}

}  // namespace formwright
