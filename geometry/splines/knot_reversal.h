#pragma once

#include <algorithm>

#include "geometry/splines/knots.h"

namespace formwright {

/// Makes them those of the same spline run backward, with two of the values changing places.
inline void reverseKnots(Knots& knots, double first, double last) {
    std::ranges::reverse(knots);
    for (double& knot : knots) {
        knot = first + last - knot;
    }
}

}  // namespace formwright
