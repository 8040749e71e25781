#pragma once

#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

struct BezierPatch {
    int degreeU = 3;
    int degreeV = 3;
    std::vector<Vec3> points;       ///< (degreeU + 1) * (degreeV + 1) of them, u fastest.
    std::vector<double> weights{};  ///< One for each point if the patch is rational.

    const Vec3& at(int column, int row) const { return points[row * (degreeU + 1) + column]; }

    double weight(int column, int row) const {
        return weights.empty() ? 1 : weights[row * (degreeU + 1) + column];
    }
};

/// The point at (u, v), by de Casteljau's algorithm.
Vec3 positionAt(const BezierPatch& patch, double u, double v);

/// The unit normal at (u, v). Where the tangents vanish or line up, as on a collapsed edge, it is
/// the limit from inside the patch. It is zero if the patch has no area there at all.
Vec3 normalAt(const BezierPatch& patch, double u, double v);

}  // namespace formwright
