#pragma once

#include <cmath>

#include "geometry/core/four_lanes.h"

namespace formwright::skinning {

// A Float4 as a vector in space. These ignore its fourth lane.

inline float dot(Float4 a, Float4 b) {
    const Float4 product = a * b;
    return product[0] + product[1] + product[2];
}

inline Float4 cross(Float4 a, Float4 b) {
    const auto turned = [](Float4 v) { return __builtin_shufflevector(v, v, 1, 2, 0, 3); };
    return turned(a * turned(b) - turned(a) * b);
}

inline float lengthOf(Float4 v) {
    return std::sqrt(dot(v, v));
}

/// `otherwise` if the vector is too short to have a direction.
inline Float4 directionOf(Float4 v, Float4 otherwise) {
    const float squared = dot(v, v);
    return squared > 1e-20F ? v / std::sqrt(squared) : otherwise;
}

inline Float4 clamped(Float4 v, Float4 low, Float4 high) {
    const Float4 raised = v < low ? low : v;
    return raised > high ? high : raised;
}

inline Float4 mixed(Float4 from, Float4 to, float share) {
    return from * (1 - share) + to * share;
}

}  // namespace formwright::skinning
