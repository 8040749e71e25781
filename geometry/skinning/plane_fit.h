#pragma once

#include <array>

#include "geometry/skinning/float4.h"

namespace formwright::skinning {

/// The sum of squared distances to some planes: the quadratic error function of Ju et al., 2002.
class PlaneFit {
public:
    /// `normal` is of unit length.
    void add(Float4 point, Float4 normal) {
        for (int axis = 0; axis < 3; ++axis) {
            matrix_[axis] += normal * normal[axis];
        }
        target_ += normal * dot(normal, point);
    }

    /// A point where the sum is least. Where the planes leave it free, or nearly, it stays near
    /// `start` and slides into the box from `low` to `high`. It leaves the box only to meet them.
    Float4 solve(Float4 start, Float4 low, Float4 high) const;

private:
    std::array<Float4, 3> matrix_{};
    Float4 target_{};
};

}  // namespace formwright::skinning
