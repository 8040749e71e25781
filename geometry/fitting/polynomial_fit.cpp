#include "geometry/fitting/polynomial_fit.h"

#include <algorithm>
#include <cmath>

#include "geometry/core/error.h"
#include "geometry/fitting/interpolation.h"
#include "geometry/fitting/strips.h"
#include "geometry/patches/control_net.h"

// A piece is the polynomial through evenly spaced points of the true surface. Its sides therefore
// depend on the old sides alone, whichever way they run, and neighbours agree on them.

namespace formwright {
namespace {

constexpr double maxAddedPieces = 250'000;
constexpr double defaultTolerance = 1e-3;

/// The error is only sampled, and its peak may lie between the samples.
constexpr double safety = 0.9;

int targetOf(int degree, const FitOptions& options) {
    return options.degree.value_or(degree);
}

bool fitsExactly(const LooseQuilt& quilt, const FitOptions& options) {
    return quilt.traits.weights.empty() && quilt.degreeU <= targetOf(quilt.degreeU, options) &&
           quilt.degreeV <= targetOf(quilt.degreeV, options);
}

double toleranceFor(const LooseQuilt& quilt, const FitOptions& options) {
    Box bounds;
    for (const Vec3& point : quilt.points) {
        bounds.extend(point);
    }
    return options.tolerance > 0 ? options.tolerance : defaultTolerance * bounds.diagonal().norm();
}

/// The error of an interpolant falls with the length of its pieces to the power of its order.
int morePieces(int pieces, int degree, double excess) {
    const double growth = std::clamp(std::pow(excess, 1.0 / (degree + 1)), 1.05, 2.0);
    return std::max(pieces + 1, static_cast<int>(pieces * growth));
}

/// Finds how many pieces each strip needs.
class Refiner {
public:
    Refiner(Strips& strips, const FitOptions& options, const Context& context)
        : strips_(strips), options_(options), context_(context) {}

    /// Cutting one patch cuts others, so it goes on until a whole round changes nothing.
    void refine(const std::vector<LooseQuilt>& quilts) {
        do {
            changed_ = false;
            added_ = 0;
            for (std::size_t index = 0; index < quilts.size(); ++index) {
                const LooseQuilt& quilt = quilts[index];
                const double goal = safety * toleranceFor(quilt, options_);
                for (int patch = 0; patch < quilt.patchesU * quilt.patchesV; ++patch) {
                    refinePatch(quilt, index, patch % quilt.patchesU, patch / quilt.patchesU, goal);
                }
            }
        } while (changed_);
    }

private:
    void refinePatch(const LooseQuilt& quilt, std::size_t index, int column, int row, double goal) {
        int& piecesU = strips_.pieces(index, Direction::U, column);
        int& piecesV = strips_.pieces(index, Direction::V, row);
        const int degreeU = targetOf(quilt.degreeU, options_);
        const int degreeV = targetOf(quilt.degreeV, options_);
        while (true) {
            const double added = static_cast<double>(piecesU) * piecesV - 1;
            if (added_ + added > maxAddedPieces) {
                throw LimitExceeded(
                    message("the conversion would pass the limit of %1 patches; raise “tolerance”")
                        .with(maxAddedPieces));
            }
            const FitError error = fitsExactly(quilt, options_)
                                       ? FitError()
                                       : interpolationError(quilt, column, row, {degreeU, piecesU},
                                                            {degreeV, piecesV}, context_);
            if (error.anywhere <= goal) {
                added_ += added;
                return;
            }
            if (error.alongU >= error.alongV) {
                piecesU = morePieces(piecesU, degreeU, error.alongU / goal);
            } else {
                piecesV = morePieces(piecesV, degreeV, error.alongV / goal);
            }
            changed_ = true;
        }
    }

    Strips& strips_;
    const FitOptions& options_;
    const Context& context_;
    double added_ = 0;
    bool changed_ = false;
};

LooseQuilt bare(LooseQuilt quilt) {
    quilt = asBezier(std::move(quilt));
    QuiltTraits& traits = quilt.traits;
    traits.seamsU.clear();
    traits.seamsV.clear();
    traits.layers.clear();
    if (std::ranges::adjacent_find(traits.weights, std::not_equal_to()) == traits.weights.end()) {
        traits.weights.clear();
    }
    return quilt;
}

}  // namespace

std::vector<LooseQuilt> fitPolynomials(std::vector<LooseQuilt> quilts, const FitOptions& options,
                                       const Context& context) {
    std::ranges::transform(quilts, quilts.begin(), bare);
    Strips strips(quilts);
    Refiner(strips, options, context).refine(quilts);
    std::vector<LooseQuilt> fitted;
    for (std::size_t index = 0; index < quilts.size(); ++index) {
        context.checkStop();
        const LooseQuilt& quilt = quilts[index];
        const auto cuts = [&](Direction direction, int degree, int patches) {
            Cuts result{targetOf(degree, options)};
            for (int patch = 0; patch < patches; ++patch) {
                result.pieces.push_back(strips.pieces(index, direction, patch));
            }
            return result;
        };
        fitted.push_back(interpolant(quilt, cuts(Direction::U, quilt.degreeU, quilt.patchesU),
                                     cuts(Direction::V, quilt.degreeV, quilt.patchesV)));
    }
    // Neighbours agree only to within rounding until they are welded.
    const ControlNet net = ControlNet::weld(fitted);
    for (std::size_t index = 0; index < fitted.size(); ++index) {
        fitted[index] = net.loose(index);
    }
    return fitted;
}

}  // namespace formwright
