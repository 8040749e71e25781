#include "geometry/core/nearest_point.h"

#include <limits>

#include "geometry/core/segments.h"

namespace formwright {

Vec3 nearestOnTriangle(const std::array<Vec3, 3>& corners, const Vec3& point) {
    const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
    const double normalSquare = normal.squaredNorm();
    double leastSquare = std::numeric_limits<double>::infinity();
    Vec3 nearest = corners[0];
    bool isAbove = true;
    for (int side = 0; side < 3; ++side) {
        const Vec3& start = corners[side];
        const Vec3& end = corners[(side + 1) % 3];
        const Vec3 along = end - start;
        if (along.cross(point - start).dot(normal) > 0) {
            continue;
        }
        isAbove = false;
        const Vec3 onSide = start + shareNearestTo(point, start, end) * along;
        if (const double square = (point - onSide).squaredNorm(); square < leastSquare) {
            leastSquare = square;
            nearest = onSide;
        }
    }
    return isAbove ? point - normal.dot(point - corners[0]) / normalSquare * normal : nearest;
}

}  // namespace formwright
