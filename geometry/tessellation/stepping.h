#pragma once

#include <span>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// The ways to find evenly spaced points of a Bézier curve. They agree to about eleven digits.
enum class StepMethod {
    Direct,       ///< Sums the Bernstein polynomials at each point.
    Forward,      ///< Forward differencing: one addition for each degree at each point.
    Subdivision,  ///< Splits the curve again and again (de Casteljau, 1959).
};

/// A point times its weight, and the weight.
using Weighted = Eigen::Vector4d;

/// Both pairs of UVs, a colour and a normal, each times a weight; then that weight, and padding.
using WeightedAttributes = Eigen::Matrix<double, 12, 1>;

/// Writes the degree + 1 Bernstein polynomials at t.
inline void bernstein(int degree, double t, double* values) {
    values[0] = 1;
#pragma GCC unroll 4
    for (int order = 1; order <= degree; ++order) {
        double carried = 0;
#pragma GCC unroll 4
        for (int i = 0; i < order; ++i) {
            const double value = values[i];
            values[i] = carried + (1 - t) * value;
            carried = t * value;
        }
        values[order] = carried;
    }
}

/// The sum of degree + 1 points, each times its weight.
template <typename Point>
Point weightedSum(const Point* points, const double* weights, int degree) {
    Point sum = weights[0] * points[0];
#pragma GCC unroll 4
    for (int i = 1; i <= degree; ++i) {
        sum += weights[i] * points[i];
    }
    return sum;
}

/// Cuts Bézier curves of one degree into a number of equal steps of their parameter.
template <typename Point>
class CurveStepper {
public:
    CurveStepper(StepMethod method, int degree, int steps);

    /// Turns degree + 1 control points into steps + 1 samples. The ends are exact.
    void sample(std::span<const Point> controls, std::span<Point> samples) const;

private:
    StepMethod method_;
    std::vector<double> basis_;  ///< For the direct method, degree + 1 values for each sample.
};

/// Cuts a tensor-product patch into a grid, row by row.
template <typename Point>
class GridStepper {
public:
    /// `controls` has rows of degreeU + 1 points.
    GridStepper(StepMethod method, std::span<const Point> controls, int degreeU, int stepsU,
                int stepsV);

    /// The stepsU + 1 samples of a row. They last until the next call.
    std::span<const Point> row(int index);

private:
    CurveStepper<Point> alongU_;
    int order_;
    std::vector<Point> curves_;  ///< The control points of each row's curve.
    std::vector<Point> row_;
};

extern template class CurveStepper<Weighted>;
extern template class GridStepper<Weighted>;
extern template class GridStepper<WeightedAttributes>;

}  // namespace formwright
