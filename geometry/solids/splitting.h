#pragma once

#include <array>
#include <optional>
#include <tuple>

#include "geometry/core/vectors.h"

namespace formwright {

inline bool comesBefore(const Vec3f& a, const Vec3f& b) {
    return std::tie(a[0], a[1], a[2]) < std::tie(b[0], b[1], b[2]);
}

/// The nearest point in single precision to one a share of the way from `a` to `b`.
inline Vec3f pointBetween(const Vec3f& a, const Vec3f& b, double share) {
    return ((1 - share) * a.cast<double>() + share * b.cast<double>()).cast<float>();
}

/// Splits the sides of a triangle where `cut(a, b)` gives a corner, and passes the parts to `take`.
/// Returns false, and passes nothing, if no side is split. A corner has a `position`.
///
/// `cut` gets the ends of a side in one order, whichever triangle asks. If it depends on nothing
/// else, neighbours agree on the side that they share without knowing of each other.
template <typename Corner, typename Cut, typename Take>
bool splitTriangle(const std::array<Corner, 3>& corners, const Cut& cut, const Take& take) {
    std::array<std::optional<Corner>, 3> cuts;
    int count = 0;
    for (int side = 0; side < 3; ++side) {
        const Corner& from = corners[side];
        const Corner& to = corners[(side + 1) % 3];
        cuts[side] = comesBefore(from.position, to.position) ? cut(from, to) : cut(to, from);
        count += cuts[side] ? 1 : 0;
    }
    if (count == 0) {
        return false;
    }
    // It is turned so that the side from a to b is split, and the one before only if all are.
    int first = 0;
    while (count < 3 && !(cuts[first] && !cuts[(first + 2) % 3])) {
        ++first;
    }
    const Corner& a = corners[first];
    const Corner& b = corners[(first + 1) % 3];
    const Corner& c = corners[(first + 2) % 3];
    const Corner ab = cuts[first].value_or(a);
    const Corner bc = cuts[(first + 1) % 3].value_or(c);
    const Corner ca = cuts[(first + 2) % 3].value_or(a);
    take({ab, b, bc});
    if (count == 1) {
        take({a, ab, c});
    } else if (count == 3) {
        take({a, ab, ca});
        take({ca, bc, c});
        take({ab, bc, ca});
    } else if ((a.position - bc.position).squaredNorm() <
               (ab.position - c.position).squaredNorm()) {
        take({a, ab, bc});
        take({a, bc, c});
    } else {
        take({a, ab, c});
        take({ab, bc, c});
    }
    return true;
}

}  // namespace formwright
