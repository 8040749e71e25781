#include "geometry/skinning/plane_fit.h"

namespace formwright::skinning {

// Each step minimises the sum plus a weak spring to the last point. That ignores small eigenvalues
// as a truncated decomposition would, but smoothly, and with nothing but arithmetic.
Float4 PlaneFit::solve(Float4 start, Float4 low, Float4 high) const {
    constexpr float springPerPlane = 0.006F;
    constexpr int boxedSteps = 3;
    const float spring = springPerPlane * (matrix_[0][0] + matrix_[1][1] + matrix_[2][2]);
    const Float4 x = matrix_[0] + Float4{spring, 0, 0};
    const Float4 y = matrix_[1] + Float4{0, spring, 0};
    const Float4 z = matrix_[2] + Float4{0, 0, spring};
    const float scale = 1 / dot(x, cross(y, z));
    const std::array inverse{scale * cross(y, z), scale * cross(z, x), scale * cross(x, y)};
    const auto times = [](const std::array<Float4, 3>& matrix, Float4 v) {
        return matrix[0] * v[0] + matrix[1] * v[1] + matrix[2] * v[2];
    };
    const auto improved = [&](Float4 point) {
        return point + times(inverse, target_ - times(matrix_, point));
    };
    Float4 point = start;
    for (int step = 0; step < boxedSteps; ++step) {
        point = improved(clamped(point, low, high));
    }
    return improved(point);
}

}  // namespace formwright::skinning
